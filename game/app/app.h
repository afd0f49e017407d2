// The program: it reads the command line, and runs one command.
#ifndef APP_APP_H
#define APP_APP_H

typedef enum Status {
    STATUS_OK,
    STATUS_FAILED,     // bad input, a failed expectation, or a file that could not be written
    STATUS_WRONG_CALL, // of the program itself
    STATUS_NO_DISPLAY,
} Status;

Status app_main(int count, const char *const *arguments);

#endif
