// The functions of release 0.1. This compiles and links only while each is there, with its type.
#include "ai/hfsm.h"

void *(*const frozen_vg_arena_alloc)(VgArena *, size_t, size_t) = vg_arena_alloc;
char *(*const frozen_vg_arena_slice)(VgArena *, const char *, size_t) = vg_arena_slice;
char *(*const frozen_vg_arena_copy)(VgArena *, const char *) = vg_arena_copy;
size_t (*const frozen_vg_arena_size)(const VgArena *) = vg_arena_size;
void (*const frozen_vg_arena_reset)(VgArena *) = vg_arena_reset;
void (*const frozen_vg_arena_free)(VgArena *) = vg_arena_free;
void *(*const frozen_vg_arena_grow)(VgArena *, void *, size_t, size_t) = vg_arena_grow;
char *(*const frozen_vg_text_format)(VgArena *, const char *, ...) = vg_text_format;
char *(*const frozen_vg_text_vformat)(VgArena *, const char *, va_list) = vg_text_vformat;
void (*const frozen_vg_text_append)(char *, size_t, const char *, ...) = vg_text_append;
uint32_t (*const frozen_vg_text_next)(const char **) = vg_text_next;
uint32_t (*const frozen_vg_text_characters)(const char *, size_t) = vg_text_characters;
size_t (*const frozen_vg_text_width)(const char *, size_t) = vg_text_width;
bool (*const frozen_vg_text_has_control)(const char *) = vg_text_has_control;
void (*const frozen_vg_text_flatten)(char *) = vg_text_flatten;
char (*const frozen_vg_text_plain_twin)(uint32_t) = vg_text_plain_twin;
const char *(*const frozen_vg_text_explain_stray)(VgArena *, const char *) = vg_text_explain_stray;
void (*const frozen_vg_guess_offer)(VgGuess *, const char *) = vg_guess_offer;
VgGuess (*const frozen_vg_guess_among)(const char *, const char *const *, size_t) = vg_guess_among;
const char *(*const frozen_vg_problem_code)(VgProblem) = vg_problem_code;
void (*const frozen_vg_diagnostics_add)(VgDiagnostics *, VgProblem, VgPlace, const char *,
                                        ...) = vg_diagnostics_add;
void (*const frozen_vg_diagnostics_unknown)(VgDiagnostics *, VgProblem, VgPlace, const char *,
                                            VgGuess, const char *) = vg_diagnostics_unknown;
void (*const frozen_vg_diagnostics_not_among)(VgDiagnostics *, VgProblem, VgPlace, const char *,
                                              const char *, const char *const *,
                                              size_t) = vg_diagnostics_not_among;
char *(*const frozen_vg_diagnostics_disarm)(VgArena *, const char *) = vg_diagnostics_disarm;
bool (*const frozen_vg_diagnostics_full)(const VgDiagnostics *) = vg_diagnostics_full;
bool (*const frozen_vg_diagnostics_may_guess)(VgDiagnostics *, size_t) = vg_diagnostics_may_guess;
int (*const frozen_vg_diagnostic_compare)(const VgDiagnostic *,
                                          const VgDiagnostic *) = vg_diagnostic_compare;
void (*const frozen_vg_diagnostics_sort)(VgDiagnostics *) = vg_diagnostics_sort;
void (*const frozen_vg_diagnostic_print)(const VgDiagnostic *, FILE *) = vg_diagnostic_print;
void (*const frozen_vg_diagnostics_print)(VgDiagnostics *, FILE *) = vg_diagnostics_print;
void (*const frozen_vg_diagnostics_free)(VgDiagnostics *) = vg_diagnostics_free;
const VgJson *(*const frozen_vg_json_parse)(VgArena *, const char *, const char *,
                                            VgDiagnostics *) = vg_json_parse;
const VgJson *(*const frozen_vg_json_get)(const VgJson *, const char *) = vg_json_get;
const char *(*const frozen_vg_json_disarm)(VgArena *, const char *) = vg_json_disarm;
const char *(*const frozen_vg_json_quote)(VgArena *, const char *) = vg_json_quote;
const char *(*const frozen_vg_json_number_text)(VgArena *, double) = vg_json_number_text;
size_t (*const frozen_vg_names_add)(VgNames *, VgArena *, const char *) = vg_names_add;
bool (*const frozen_vg_names_find)(const VgNames *, const char *, size_t *) = vg_names_find;
void (*const frozen_vg_shelf_put)(VgShelf *, const char *, const char *) = vg_shelf_put;
void (*const frozen_vg_shelf_free)(VgShelf *) = vg_shelf_free;
bool (*const frozen_vg_shelf_has)(const VgShelf *, const char *) = vg_shelf_has;
const char *(*const frozen_vg_shelf_read)(VgShelf *, VgArena *, const char *,
                                          VgDiagnostics *) = vg_shelf_read;
const VgJson *(*const frozen_vg_shelf_json)(VgShelf *, VgArena *, const char *,
                                            VgDiagnostics *) = vg_shelf_json;
VgNames (*const frozen_vg_shelf_names)(const VgShelf *, VgArena *, const char *) = vg_shelf_names;
const char *(*const frozen_vg_shelf_find)(const VgShelf *, VgArena *, const char *, const char *,
                                          const char *, VgPlace, VgDiagnostics *) = vg_shelf_find;
HfsmChart *(*const frozen_hfsm_chart_load)(const char *, const HfsmHost *,
                                           VgDiagnostics *) = hfsm_chart_load;
HfsmChart *(*const frozen_hfsm_chart_parse)(const char *, const char *, const HfsmHost *,
                                            VgDiagnostics *) = hfsm_chart_parse;
const VgJson *(*const frozen_hfsm_document_load)(VgArena *, const char *, const HfsmHost *,
                                                 VgDiagnostics *) = hfsm_document_load;
HfsmChart *(*const frozen_hfsm_chart_compile)(const VgJson *, const HfsmHost *,
                                              VgDiagnostics *) = hfsm_chart_compile;
HfsmChart *(*const frozen_hfsm_chart_check)(const VgJson *, const HfsmHost *, const HfsmCheckDef *,
                                            VgDiagnostics *) = hfsm_chart_check;
void (*const frozen_hfsm_chart_free)(HfsmChart *) = hfsm_chart_free;
size_t (*const frozen_hfsm_chart_size)(const HfsmChart *) = hfsm_chart_size;
HfsmId (*const frozen_hfsm_chart_event)(const HfsmChart *, const char *) = hfsm_chart_event;
bool (*const frozen_hfsm_chart_variable)(const HfsmChart *, const char *,
                                         size_t *) = hfsm_chart_variable;
const char *(*const frozen_hfsm_state_type_name)(HfsmStateType) = hfsm_state_type_name;
const HfsmOutline *(*const frozen_hfsm_chart_outline)(const HfsmChart *) = hfsm_chart_outline;
bool (*const frozen_hfsm_trace_available)(void) = hfsm_trace_available;
HfsmLevel (*const frozen_hfsm_record_level)(const HfsmRecord *) = hfsm_record_level;
HfsmText (*const frozen_hfsm_record_line)(const HfsmOutline *,
                                          const HfsmRecord *) = hfsm_record_line;
HfsmText (*const frozen_hfsm_record_cause)(const HfsmOutline *,
                                           const HfsmRecord *) = hfsm_record_cause;
HfsmText (*const frozen_hfsm_rule_trigger)(const HfsmOutline *,
                                           const HfsmRuleOutline *) = hfsm_rule_trigger;
HfsmText (*const frozen_hfsm_record_detail)(const HfsmOutline *,
                                            const HfsmRecord *) = hfsm_record_detail;
HfsmText (*const frozen_hfsm_term_text)(const HfsmOutline *,
                                        const HfsmFalseTerm *) = hfsm_term_text;
HfsmText (*const frozen_hfsm_reading_text)(const HfsmOutline *,
                                           const HfsmFalseTerm *) = hfsm_reading_text;
HfsmText (*const frozen_hfsm_word_usage)(const HfsmWord *) = hfsm_word_usage;
const HfsmWord *(*const frozen_hfsm_built_ins)(size_t *) = hfsm_built_ins;
size_t (*const frozen_hfsm_crowd_size)(const HfsmCrowdDef *) = hfsm_crowd_size;
HfsmCrowd *(*const frozen_hfsm_crowd_create)(const HfsmCrowdDef *) = hfsm_crowd_create;
void (*const frozen_hfsm_crowd_free)(HfsmCrowd *) = hfsm_crowd_free;
void (*const frozen_hfsm_crowd_step)(HfsmCrowd *, HfsmEvent *, size_t,
                                     const HfsmContext *) = hfsm_crowd_step;
void (*const frozen_hfsm_instance_start)(HfsmCrowd *, uint32_t, uint32_t,
                                         const HfsmContext *) = hfsm_instance_start;
void (*const frozen_hfsm_instance_stop)(HfsmCrowd *, uint32_t,
                                        const HfsmContext *) = hfsm_instance_stop;
HfsmId (*const frozen_hfsm_instance_leaf)(const HfsmCrowd *, uint32_t, size_t) = hfsm_instance_leaf;
HfsmClock (*const frozen_hfsm_instance_clock)(const HfsmCrowd *, uint32_t,
                                              HfsmId) = hfsm_instance_clock;
double (*const frozen_hfsm_instance_local)(const HfsmCrowd *, uint32_t, HfsmId,
                                           size_t) = hfsm_instance_local;
HfsmOutcome (*const frozen_hfsm_instance_outcome)(HfsmCrowd *, uint32_t, HfsmId,
                                                  const HfsmContext *) = hfsm_instance_outcome;
HfsmMemory (*const frozen_hfsm_instance_memory)(const HfsmCrowd *, uint32_t,
                                                HfsmId) = hfsm_instance_memory;
double (*const frozen_hfsm_instance_get)(const HfsmCrowd *, uint32_t, size_t) = hfsm_instance_get;
void (*const frozen_hfsm_instance_set)(HfsmCrowd *, uint32_t, size_t, double) = hfsm_instance_set;
size_t (*const frozen_hfsm_instance_save)(const HfsmCrowd *, uint32_t, unsigned char *,
                                          size_t) = hfsm_instance_save;
bool (*const frozen_hfsm_instance_restore)(HfsmCrowd *, uint32_t, const unsigned char *, size_t,
                                           const HfsmContext *) = hfsm_instance_restore;
bool (*const frozen_hfsm_instance_move)(HfsmSeat, HfsmSeat) = hfsm_instance_move;
void (*const frozen_hfsm_chart_graph)(const HfsmChart *, HfsmGraphFormat, HfsmId,
                                      FILE *) = hfsm_chart_graph;
void (*const frozen_hfsm_document_print)(const VgJson *, FILE *) = hfsm_document_print;
const HfsmQuery *(*const frozen_hfsm_query_compile)(VgArena *, const HfsmChart *, const char *,
                                                    VgPlace, VgDiagnostics *) = hfsm_query_compile;
double (*const frozen_hfsm_query_value)(const HfsmQuery *, HfsmCrowd *, uint32_t,
                                        const HfsmContext *) = hfsm_query_value;
HfsmText (*const frozen_hfsm_query_explain)(const HfsmQuery *, HfsmCrowd *, uint32_t,
                                            const HfsmContext *) = hfsm_query_explain;
