// The functions of release 0.1. This compiles only while each is there, with its type.
#include "ai/hfsm.h"

#define KEPT(name, ...) _Static_assert(_Generic(name, __VA_ARGS__ : 1), #name)

KEPT(vg_arena_alloc, void *(*)(VgArena *, size_t, size_t));
KEPT(vg_arena_slice, char *(*)(VgArena *, const char *, size_t));
KEPT(vg_arena_copy, char *(*)(VgArena *, const char *));
KEPT(vg_arena_size, size_t (*)(const VgArena *));
KEPT(vg_arena_reset, void (*)(VgArena *));
KEPT(vg_arena_free, void (*)(VgArena *));
KEPT(vg_arena_grow, void *(*)(VgArena *, void *, size_t, size_t));
KEPT(vg_text_format, char *(*)(VgArena *, const char *, ...));
KEPT(vg_text_vformat, char *(*)(VgArena *, const char *, va_list));
KEPT(vg_text_append, void (*)(char *, size_t, const char *, ...));
KEPT(vg_text_next, uint32_t (*)(const char **));
KEPT(vg_text_characters, uint32_t (*)(const char *, size_t));
KEPT(vg_text_width, size_t (*)(const char *, size_t));
KEPT(vg_text_has_control, bool (*)(const char *));
KEPT(vg_text_flatten, void (*)(char *));
KEPT(vg_text_plain_twin, char (*)(uint32_t));
KEPT(vg_text_explain_stray, const char *(*)(VgArena *, const char *));
KEPT(vg_guess_offer, void (*)(VgGuess *, const char *));
KEPT(vg_guess_among, VgGuess (*)(const char *, const char *const *, size_t));
KEPT(vg_problem_code, const char *(*)(VgProblem));
KEPT(vg_diagnostics_add, void (*)(VgDiagnostics *, VgProblem, VgPlace, const char *, ...));
KEPT(vg_diagnostics_unknown,
     void (*)(VgDiagnostics *, VgProblem, VgPlace, const char *, VgGuess, const char *));
KEPT(vg_diagnostics_not_among, void (*)(VgDiagnostics *, VgProblem, VgPlace, const char *,
                                        const char *, const char *const *, size_t));
KEPT(vg_diagnostics_disarm, char *(*)(VgArena *, const char *));
KEPT(vg_diagnostics_full, bool (*)(const VgDiagnostics *));
KEPT(vg_diagnostics_may_guess, bool (*)(VgDiagnostics *, size_t));
KEPT(vg_diagnostic_compare, int (*)(const VgDiagnostic *, const VgDiagnostic *));
KEPT(vg_diagnostics_sort, void (*)(VgDiagnostics *));
KEPT(vg_diagnostic_print, void (*)(const VgDiagnostic *, FILE *));
KEPT(vg_diagnostics_print, void (*)(VgDiagnostics *, FILE *));
KEPT(vg_diagnostics_free, void (*)(VgDiagnostics *));
KEPT(vg_json_parse, const VgJson *(*)(VgArena *, const char *, const char *, VgDiagnostics *));
KEPT(vg_json_get, const VgJson *(*)(const VgJson *, const char *));
KEPT(vg_json_disarm, const char *(*)(VgArena *, const char *));
KEPT(vg_json_quote, const char *(*)(VgArena *, const char *));
KEPT(vg_json_number_text, const char *(*)(VgArena *, double));
KEPT(vg_names_add, size_t (*)(VgNames *, VgArena *, const char *));
KEPT(vg_names_find, bool (*)(const VgNames *, const char *, size_t *));
KEPT(vg_shelf_put, void (*)(VgShelf *, const char *, const char *));
KEPT(vg_shelf_free, void (*)(VgShelf *));
KEPT(vg_shelf_has, bool (*)(const VgShelf *, const char *));
KEPT(vg_shelf_read, const char *(*)(VgShelf *, VgArena *, const char *, VgDiagnostics *));
KEPT(vg_shelf_json, const VgJson *(*)(VgShelf *, VgArena *, const char *, VgDiagnostics *));
KEPT(vg_shelf_names, VgNames (*)(const VgShelf *, VgArena *, const char *));
KEPT(vg_shelf_find, const char *(*)(const VgShelf *, VgArena *, const char *, const char *,
                                    const char *, VgPlace, VgDiagnostics *));
KEPT(hfsm_chart_load, HfsmChart *(*)(const char *, const HfsmHost *, VgDiagnostics *));
KEPT(hfsm_chart_parse,
     HfsmChart *(*)(const char *, const char *, const HfsmHost *, VgDiagnostics *));
KEPT(hfsm_document_load,
     const VgJson *(*)(VgArena *, const char *, const HfsmHost *, VgDiagnostics *));
KEPT(hfsm_chart_compile, HfsmChart *(*)(const VgJson *, const HfsmHost *, VgDiagnostics *));
KEPT(hfsm_chart_check,
     HfsmChart *(*)(const VgJson *, const HfsmHost *, const HfsmCheckDef *, VgDiagnostics *));
KEPT(hfsm_chart_free, void (*)(HfsmChart *));
KEPT(hfsm_chart_size, size_t (*)(const HfsmChart *));
KEPT(hfsm_chart_event, HfsmId (*)(const HfsmChart *, const char *));
KEPT(hfsm_chart_variable, bool (*)(const HfsmChart *, const char *, size_t *));
KEPT(hfsm_state_type_name, const char *(*)(HfsmStateType));
KEPT(hfsm_chart_outline, const HfsmOutline *(*)(const HfsmChart *));
KEPT(hfsm_trace_available, bool (*)(void));
KEPT(hfsm_record_level, HfsmLevel (*)(const HfsmRecord *));
KEPT(hfsm_record_line, HfsmText (*)(const HfsmOutline *, const HfsmRecord *));
KEPT(hfsm_record_cause, HfsmText (*)(const HfsmOutline *, const HfsmRecord *));
KEPT(hfsm_rule_trigger, HfsmText (*)(const HfsmOutline *, const HfsmRuleOutline *));
KEPT(hfsm_record_detail, HfsmText (*)(const HfsmOutline *, const HfsmRecord *));
KEPT(hfsm_term_text, HfsmText (*)(const HfsmOutline *, const HfsmFalseTerm *));
KEPT(hfsm_reading_text, HfsmText (*)(const HfsmOutline *, const HfsmFalseTerm *));
KEPT(hfsm_word_usage, HfsmText (*)(const HfsmWord *));
KEPT(hfsm_built_ins, const HfsmWord *(*)(size_t *));
KEPT(hfsm_crowd_size, size_t (*)(const HfsmCrowdDef *));
KEPT(hfsm_crowd_create, HfsmCrowd *(*)(const HfsmCrowdDef *));
KEPT(hfsm_crowd_free, void (*)(HfsmCrowd *));
KEPT(hfsm_crowd_step, void (*)(HfsmCrowd *, HfsmEvent *, size_t, const HfsmContext *));
KEPT(hfsm_instance_start, void (*)(HfsmCrowd *, uint32_t, uint32_t, const HfsmContext *));
KEPT(hfsm_instance_stop, void (*)(HfsmCrowd *, uint32_t, const HfsmContext *));
KEPT(hfsm_instance_leaf, HfsmId (*)(const HfsmCrowd *, uint32_t, size_t));
KEPT(hfsm_instance_clock, HfsmClock (*)(const HfsmCrowd *, uint32_t, HfsmId));
KEPT(hfsm_instance_local, double (*)(const HfsmCrowd *, uint32_t, HfsmId, size_t));
KEPT(hfsm_instance_outcome, HfsmOutcome (*)(HfsmCrowd *, uint32_t, HfsmId, const HfsmContext *));
KEPT(hfsm_instance_memory, HfsmMemory (*)(const HfsmCrowd *, uint32_t, HfsmId));
KEPT(hfsm_instance_get, double (*)(const HfsmCrowd *, uint32_t, size_t));
KEPT(hfsm_instance_set, void (*)(HfsmCrowd *, uint32_t, size_t, double));
KEPT(hfsm_instance_save, size_t (*)(const HfsmCrowd *, uint32_t, unsigned char *, size_t));
KEPT(hfsm_instance_restore,
     bool (*)(HfsmCrowd *, uint32_t, const unsigned char *, size_t, const HfsmContext *));
KEPT(hfsm_instance_move, bool (*)(HfsmSeat, HfsmSeat));
KEPT(hfsm_chart_graph, void (*)(const HfsmChart *, HfsmGraphFormat, HfsmId, FILE *));
KEPT(hfsm_document_print, void (*)(const VgJson *, FILE *));
KEPT(hfsm_query_compile,
     const HfsmQuery *(*)(VgArena *, const HfsmChart *, const char *, VgPlace, VgDiagnostics *));
KEPT(hfsm_query_value, double (*)(const HfsmQuery *, HfsmCrowd *, uint32_t, const HfsmContext *));
KEPT(hfsm_query_explain,
     HfsmText (*)(const HfsmQuery *, HfsmCrowd *, uint32_t, const HfsmContext *));
