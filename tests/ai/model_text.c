// Every item is followed by a comma, which charts allow.
#include "tests/ai/model.h"

#include <stdlib.h>

static void expression_write(FILE *out, const Expression *expression) {
    static const char *const signs[] = {[TIME] = "time",   [PROGRESS] = "progress",
                                        [DONE] = "done",   [FAILED] = "failed",
                                        [PLUS] = "+",      [OVER] = "/",
                                        [MODULO] = "%",    [LESS] = "<",
                                        [EQUAL] = "==",    [AND] = "&&",
                                        [OR] = "||",       [TIMES] = "*",
                                        [AT_MOST] = "<=",  [GREATER] = ">",
                                        [AT_LEAST] = ">=", [UNEQUAL] = "!="};
    switch (expression->kind) {
    case NUMBER:
        fprintf(out, "%g", expression->number);
        break;
    case VARIABLE:
        fputs(MODEL_VARIABLES[expression->index], out);
        break;
    case SENSOR:
        fprintf(out, "sensor(%zu)", expression->index);
        break;
    case PAYLOAD:
        fputs(expression->index == 0 ? "event.damage" : "event.sender", out);
        break;
    case TIME:
    case PROGRESS:
    case DONE:
    case FAILED:
        fputs(signs[expression->kind], out);
        break;
    case IN:
        fprintf(out, "in('%s')", expression->state->name);
        break;
    case TAGGED:
        fprintf(out, "tagged('%s')", expression->state->tag);
        break;
    case NOT:
    case MINUS:
        fputc(expression->kind == NOT ? '!' : '-', out);
        expression_write(out, expression->left);
        break;
    case CHOOSE:
        fputc('(', out);
        expression_write(out, expression->condition);
        fputs(" ? ", out);
        expression_write(out, expression->left);
        fputs(" : ", out);
        expression_write(out, expression->right);
        fputc(')', out);
        break;
    default:
        fputc('(', out);
        expression_write(out, expression->left);
        fprintf(out, " %s ", signs[expression->kind]);
        expression_write(out, expression->right);
        fputc(')', out);
    }
}

static void expression_member_write(FILE *out, const char *key, const Expression *expression) {
    if (expression) {
        const char *quote = expression->kind == NUMBER ? "" : "\"";
        fprintf(out, "\"%s\": %s", key, quote);
        expression_write(out, expression);
        fprintf(out, "%s, ", quote);
    }
}

static void text_member_write(FILE *out, const char *key, const char *text) {
    if (text) {
        fprintf(out, "\"%s\": \"%s\", ", key, text);
    }
}

static void number_member_write(FILE *out, const char *key, double number) {
    if (number != 0) {
        fprintf(out, "\"%s\": %g, ", key, number);
    }
}

static void flag_member_write(FILE *out, const char *key, bool flag) {
    if (flag) {
        fprintf(out, "\"%s\": true, ", key);
    }
}

static void action_write(FILE *out, const State *state, const Action *action) {
    switch (action->kind) {
    case ENTER:
    case LEAVE:
        fprintf(out, "%s(%zu)", action->kind == ENTER ? "enter" : "leave", state->id);
        break;
    case NOTE:
        fprintf(out, "note(%zu, ", state->id);
        expression_write(out, action->value);
        fputc(')', out);
        break;
    case ASSIGN:
        fprintf(out, "%s = ", MODEL_VARIABLES[action->index]);
        expression_write(out, action->value);
        break;
    case RAISE:
    case SEND:
        fprintf(out, "%s('%s')", action->kind == RAISE ? "raise" : "send",
                MODEL_EVENTS[action->index]);
        break;
    case FORGET:
        fputs("forget()", out);
    }
}

static void actions_write(FILE *out, const char *key, const State *state, Actions actions) {
    if (actions.count == 0) {
        return;
    }
    fprintf(out, "\"%s\": [", key);
    for (size_t i = 0; i < actions.count; i++) {
        fputc('"', out);
        action_write(out, state, &actions.items[i]);
        fputs("\", ", out);
    }
    fputs("], ", out);
}

static void rule_write(FILE *out, const Rule *rule) {
    fprintf(out, "\n%*s{ ", (int)rule->source->depth * 4 + 4, "");
    if (rule->events.count > 0) {
        fputs("\"event\": [", out);
        for (size_t i = 0; i < rule->events.count; i++) {
            fprintf(out, "\"%s\", ", rule->events.items[i]);
        }
        fputs("], ", out);
    }
    expression_member_write(out, "after", rule->after);
    expression_member_write(out, "guard", rule->guard);
    text_member_write(out, "target", rule->target ? rule->target->name : NULL);
    number_member_write(out, "priority", rule->priority);
    flag_member_write(out, "reenter", rule->reenter);
    actions_write(out, "actions", rule->source, rule->actions);
    fputs("}, ", out);
}

static void barriers_write(FILE *out, const State *state) {
    number_member_write(out, "lock", state->lock);
    if (state->defers) {
        fprintf(out, "\"defer\": { \"%s\": %g }, ", state->defers, state->defer_for);
    }
    if (state->blocks.count == 1 && !state->blocks.items[0].guard) {
        fprintf(out, "\"block\": [\"%s\"], ", state->blocks.items[0].event);
    } else if (state->blocks.count > 0) {
        fputs("\"block\": { ", out);
        for (size_t i = 0; i < state->blocks.count; i++) {
            const Block *block = &state->blocks.items[i];
            expression_member_write(out, block->event, block->guard);
            text_member_write(out, block->event, block->guard ? NULL : "true");
        }
        fputs("}, ", out);
    }
}

static void behaviour_write(FILE *out, const State *state) {
    if (state->has_local) {
        fprintf(out, "\"vars\": { \"%s\": %g }, ", MODEL_VARIABLES[MODEL_LOCAL], state->local);
    }
    actions_write(out, "onEnter", state, state->on_enter);
    actions_write(out, "onExit", state, state->on_exit);
    actions_write(out, "onUpdate", state, state->on_update);
    if (state->effects.count > 0) {
        fputs("\"during\": [", out);
        for (size_t i = 0; i < state->effects.count; i++) {
            fprintf(out, "\"glow(%zu, ", state->id);
            expression_write(out, state->effects.items[i]);
            fputs(")\", ", out);
        }
        fputs("], ", out);
    }
    if (state->rules.count > 0) {
        fputs("\"transitions\": [", out);
        for (size_t i = 0; i < state->rules.count && !state->rules.items[i].selects; i++) {
            rule_write(out, &state->rules.items[i]);
        }
        fputs("], ", out);
    }
}

static void node_write(FILE *out, const State *state) {
    flag_member_write(out, "reactive", state->reactive);
    number_member_write(out, "repeats", (double)state->repeats);
    expression_member_write(out, "requires", state->entry_guard);
    expression_member_write(out, "duration", state->duration);
    expression_member_write(out, "succeeds", state->succeeds);
    expression_member_write(out, "fails", state->fails);
    expression_member_write(out, "score", state->score);
}

static void state_write(FILE *out, const State *state, bool as_table) {
    static const char *const types[] = {[HFSM_FINAL] = "final",
                                        [HFSM_HISTORY] = "history",
                                        [HFSM_SELECTOR] = "selector",
                                        [HFSM_SEQUENCE] = "sequence",
                                        [HFSM_UTILITY] = "utility"};
    static const char *const resumes[] = {[CONTINUE] = "continue", [NEVER] = "never"};
    fprintf(out, "\n%*s\"%s\": { ", (int)state->depth * 4, "", state->name);
    text_member_write(out, "type", types[state->type]);
    text_member_write(out, state->type == HFSM_HISTORY ? "default" : "initial",
                      state->initial ? state->initial->name : NULL);
    text_member_write(out, "resume", resumes[state->resume]);
    number_member_write(out, "resumeLeft", state->resume_left);
    number_member_write(out, "expires", state->expires);
    flag_member_write(out, "deep", state->deep);
    node_write(out, state);
    if (state->tag) {
        fprintf(out, "\"tags\": [\"%s\"], ", state->tag);
    }
    barriers_write(out, state);
    behaviour_write(out, state);
    if (state->children.count > 0) {
        fputs(as_table ? "\"children\": [" : "\"children\": {", out);
        for (size_t i = 0; i < state->children.count; i++) {
            if (as_table) {
                fprintf(out, "\"%s\", ", state->children.items[i]->name);
            } else {
                state_write(out, state->children.items[i], false);
            }
        }
        fputs(as_table ? "], " : "}, ", out);
    }
    fputs("}, ", out);
}

static void declarations_write(FILE *out, const Model *model) {
    if (model->priorities[0]) {
        fputs("\"events\": { ", out);
        for (size_t i = 0; i < MODEL_EVENT_COUNT; i++) {
            number_member_write(out, MODEL_EVENTS[i], model->priorities[i]);
        }
        fputs("},\n", out);
    }
    if (model->has_variables) {
        fputs("\"vars\": { ", out);
        for (size_t i = 0; i < MODEL_VARIABLE_COUNT; i++) {
            fprintf(out, "\"%s\": %zu, ", MODEL_VARIABLES[i], i);
        }
        fputs("},\n", out);
    }
}

const char *model_text(VgArena *arena, const Model *model, bool as_table) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    fputs("{ ", out);
    declarations_write(out, model);
    fputs(as_table ? "\"root\": \"S0\", \"states\": {" : "\"layers\": {", out);
    for (size_t i = 0; i < model->states.count; i++) {
        if (as_table || !model->states.items[i]->parent) {
            state_write(out, model->states.items[i], as_table);
        }
    }
    fputs("} }\n", out);
    fclose(out);
    const char *kept = vg_arena_copy(arena, text);
    free(text);
    return kept;
}
