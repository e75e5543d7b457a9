/* The rest is the model's interface to FMI 2.0, for co-simulation and model exchange. */

#include <stdlib.h>

#ifndef fmi2Functions_h /* An importer may include the standard's header first. */
typedef enum { fmi2OK, fmi2Warning, fmi2Discard, fmi2Error, fmi2Fatal, fmi2Pending } fmi2Status;
typedef enum { fmi2ModelExchange, fmi2CoSimulation } fmi2Type;
typedef enum { fmi2DoStepStatus, fmi2PendingStatus, fmi2LastSuccessfulTime, fmi2Terminated } fmi2StatusKind;
typedef struct {
    void (*logger)(void *, const char *, fmi2Status, const char *, const char *, ...);
    void *(*allocateMemory)(size_t, size_t);
    void (*freeMemory)(void *);
    void (*stepFinished)(void *, fmi2Status);
    void *componentEnvironment;
} fmi2CallbackFunctions;
typedef struct {
    int newDiscreteStatesNeeded, terminateSimulation, nominalsOfContinuousStatesChanged;
    int valuesOfContinuousStatesChanged, nextEventTimeDefined;
    double nextEventTime;
} fmi2EventInfo;
#endif

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

/* Model exchange gives no input's rate. If the importer's solver follows the inputs within its steps, the rate of a
 * moving input is that of a state that lags just behind it. If it sets them only between steps, as FMPy does, they
 * go on as in co-simulation, and each change is an event. */
#define CONTINUOUS (X_SIZE + MOVING_INPUTS)

/* Where each group of variables starts among the value references. */
enum {
    AT_INPUTS = PARAMETERS,
    AT_OUTPUTS = AT_INPUTS + INPUTS,
    AT_OTHER_STATES = AT_OUTPUTS + OUTPUTS,
    AT_DERIVATIVES = AT_OTHER_STATES + CONTINUOUS - STATES,
    AT_TIME = AT_DERIVATIVES + CONTINUOUS,
    AT_TIME_CONSTANT
};

typedef struct {
    Jounce model;
    double lagging[MOVING_INPUTS + 1], time_constant;
    enum { INITIALIZING, RUNNING, IN_EVENT } mode;
    int has_changes; /* an input has just been set */
    int is_followed;
} State;

typedef struct {
    State state;
    fmi2Type type;
    fmi2CallbackFunctions callbacks;
    char name[];
} Instance;

static fmi2Status report(const Instance *c, const char *error)
{
    if (error && c->callbacks.logger)
        c->callbacks.logger(c->callbacks.componentEnvironment, c->name, fmi2Error, "logStatusError", "%s.", error);
    return error ? fmi2Error : fmi2OK;
}

static State *state_of(void *c)
{
    return &((Instance *)c)->state;
}

/* In model exchange, this takes the time, and the inputs at that time. */
static const char *follow(State *s)
{
    Jounce *m = &s->model;
    inputs_at(m, m->time, m->u);
    if (!s->is_followed)
        return NULL;
    memcpy(m->u + 1, m->inputs, INPUTS*sizeof *m->u);
    for (int k = 0; k < MOVING_INPUTS; k++) {
        m->u[1 + INPUTS + MOVING[k]] = (m->inputs[MOVING[k]] - s->lagging[k])/s->time_constant;
        if (fabs(s->lagging[k]) > 1e6*(1.0 + fabs(m->inputs[MOVING[k]])))
            return "the solver is unstable. Set inputs.time_constant to its step, or use a variable step";
    }
    return NULL;
}

/* Takes the inputs as they were set for an event, or since the last step. */
static void take_changes(State *s)
{
    Jounce *m = &s->model;
    for (int k = 0; k < MOVING_INPUTS; k++)
        s->lagging[k] = m->inputs[MOVING[k]] + (s->is_followed ? s->lagging[k] - m->u[1 + MOVING[k]] : 0.0);
    if (s->is_followed)
        jump_to_inputs(m);
    else
        take_inputs(m);
    s->has_changes = 0;
}

static const char *start(State *s)
{
    for (int k = 0; k < MOVING_INPUTS; k++)
        s->lagging[k] = s->model.inputs[MOVING[k]];
    s->has_changes = 0;
    return s->time_constant > 0.0 ? jounce_start(&s->model) : "inputs.time_constant must be > 0.0";
}

/* Gives a copy of the state in which all that was set has had its effect, so that reading changes nothing. */
static const char *present(const Instance *c, State *s)
{
    const char *error = NULL;
    *s = c->state;
    if (s->mode == INITIALIZING)
        return start(s);
    if (s->mode == IN_EVENT)
        take_changes(s);
    if (c->type == fmi2ModelExchange)
        error = follow(s);
    if (s->has_changes && !s->is_followed)
        take_changes(s);
    if (c->type == fmi2CoSimulation)
        pass_ticks(&s->model);
    return error;
}

static void rates_of(const State *s, double *rates)
{
    derivative(s->model.x, s->model.u, s->model.p, rates);
    for (int k = 0; k < MOVING_INPUTS; k++)
        rates[X_SIZE + k] = s->is_followed ? s->model.u[1 + INPUTS + MOVING[k]] : 0.0;
}

static double continuous_state(const State *s, int i)
{
    return i < X_SIZE ? s->model.x[i] : s->lagging[i - X_SIZE];
}

/* Both interfaces */

EXPORTED const char *fmi2GetTypesPlatform(void)
{
    return "default";
}

EXPORTED const char *fmi2GetVersion(void)
{
    return "2.0";
}

EXPORTED fmi2Status fmi2Reset(void *c)
{
    memset(state_of(c), 0, sizeof(State));
    jounce_defaults(&state_of(c)->model);
    state_of(c)->time_constant = TIME_CONSTANT;
    return fmi2OK;
}

EXPORTED void *fmi2Instantiate(const char *name, fmi2Type type, const char *guid, const char *resources,
                               const fmi2CallbackFunctions *callbacks, int visible, int logging)
{
    Instance *c = name && callbacks ? calloc(1, sizeof(Instance) + strlen(name) + 1) : NULL;
    (void)resources, (void)visible, (void)logging;
    if (!c)
        return NULL;
    memcpy(&c->callbacks, callbacks, sizeof *callbacks);
    strcpy(c->name, name);
    c->type = type;
    if (!guid || strcmp(guid, GUID)) {
        report(c, "the model description belongs to another FMU");
        free(c);
        return NULL;
    }
    fmi2Reset(c);
    return c;
}

EXPORTED void fmi2FreeInstance(void *c)
{
    free(c);
}

EXPORTED fmi2Status fmi2SetupExperiment(void *c, int has_tolerance, double tolerance, double time, int has_stop,
                                        double stop)
{
    (void)has_stop, (void)stop;
    state_of(c)->model.time = time;
    if (has_tolerance && tolerance > 0.0)
        state_of(c)->model.tolerance = fmax(tolerance, 1e-13);
    return fmi2OK;
}

EXPORTED fmi2Status fmi2ExitInitializationMode(void *c)
{
    State *s = state_of(c);
    s->mode = ((Instance *)c)->type == fmi2CoSimulation ? RUNNING : IN_EVENT;
    return report(c, start(s));
}

EXPORTED fmi2Status fmi2GetReal(void *c, const unsigned references[], size_t count, double values[])
{
    State s = *state_of(c);
    double rates[CONTINUOUS];
    int is_present = 0;
    for (size_t n = 0; n < count; n++) {
        if (references[n] > AT_TIME_CONSTANT)
            return report(c, "there is no such variable");
        const int i = (int)references[n];
        if (i >= AT_OUTPUTS && i < AT_TIME && !is_present++) {
            const char *error = present(c, &s);
            if (report(c, error ? error : observe(&s.model)))
                return fmi2Error;
            rates_of(&s, rates);
        }
        values[n] = i < AT_INPUTS ? s.model.parameters[i]
                  : i < AT_OUTPUTS ? s.model.inputs[i - AT_INPUTS]
                  : i < AT_OTHER_STATES ? s.model.outputs[i - AT_OUTPUTS]
                  : i < AT_DERIVATIVES ? continuous_state(&s, STATES + i - AT_OTHER_STATES)
                  : i < AT_TIME ? rates[i - AT_DERIVATIVES]
                  : i == AT_TIME ? s.model.time : s.time_constant;
    }
    return fmi2OK;
}

EXPORTED fmi2Status fmi2SetReal(void *c, const unsigned references[], size_t count, const double values[])
{
    State *s = state_of(c);
    for (size_t n = 0; n < count; n++) {
        const int i = references[n] <= AT_TIME_CONSTANT ? (int)references[n] : AT_OUTPUTS;
        if (i >= AT_OUTPUTS && i != AT_TIME_CONSTANT)
            return report(c, "only parameters and inputs can be set");
        double *place = i < AT_INPUTS ? s->model.parameters + i
                      : i < AT_OUTPUTS ? s->model.inputs + (i - AT_INPUTS) : &s->time_constant;
        if (!is_finite(values[n]))
            return report(c, "a value is not a finite number");
        if ((i < AT_INPUTS || i == AT_TIME_CONSTANT) && s->mode != INITIALIZING && *place != values[n])
            return report(c, "a parameter cannot be changed after initialization");
        s->has_changes |= *place != values[n];
        *place = values[n];
    }
    return fmi2OK;
}

EXPORTED fmi2Status fmi2GetFMUstate(void *c, void **saved)
{
    if (!*saved && !(*saved = malloc(sizeof(State))))
        return report(c, "there is not enough memory");
    memcpy(*saved, state_of(c), sizeof(State));
    return fmi2OK;
}

EXPORTED fmi2Status fmi2SetFMUstate(void *c, void *saved)
{
    memcpy(state_of(c), saved, sizeof(State));
    return fmi2OK;
}

EXPORTED fmi2Status fmi2FreeFMUstate(void *c, void **saved)
{
    (void)c;
    free(*saved);
    *saved = NULL;
    return fmi2OK;
}

/* Model exchange */

EXPORTED fmi2Status fmi2SetTime(void *c, double time)
{
    state_of(c)->model.time = time;
    return fmi2OK;
}

EXPORTED fmi2Status fmi2SetContinuousStates(void *c, const double x[], size_t count)
{
    if (count != CONTINUOUS)
        return report(c, "that is not the number of states");
    memcpy(state_of(c)->model.x, x, X_SIZE*sizeof *x);
    memcpy(state_of(c)->lagging, x + X_SIZE, MOVING_INPUTS*sizeof *x);
    return fmi2OK;
}

EXPORTED fmi2Status fmi2GetContinuousStates(void *c, double x[], size_t count)
{
    State s = *state_of(c);
    const char *error = count != CONTINUOUS ? "that is not the number of states"
                      : s.mode == INITIALIZING ? start(&s) : NULL;
    for (int i = 0; i < CONTINUOUS && !error; i++)
        x[i] = continuous_state(&s, i);
    return report(c, error);
}

EXPORTED fmi2Status fmi2GetNominalsOfContinuousStates(void *c, double nominals[], size_t count)
{
    (void)c;
    for (size_t i = 0; i < count; i++)
        nominals[i] = (int)i == X_SIZE - 2 || (int)i == X_SIZE - 1 ? 1.0 : NOMINAL;
    return fmi2OK;
}

EXPORTED fmi2Status fmi2GetDerivatives(void *c, double rates[], size_t count)
{
    State s;
    state_of(c)->is_followed |= state_of(c)->has_changes && state_of(c)->mode == RUNNING;
    const char *error = count == CONTINUOUS ? present(c, &s) : "that is not the number of states";
    if (!error)
        rates_of(&s, rates);
    return report(c, error);
}

EXPORTED fmi2Status fmi2GetEventIndicators(void *c, double indicators[], size_t count)
{
    State s;
    const char *error = count == CONDITIONS ? present(c, &s) : "that is not the number of event indicators";
    state_of(c)->has_changes = 0; /* FMPy sets the inputs for these alone. */
#if CONDITIONS
    if (!error)
        switches(s.model.x, s.model.u, s.model.p, indicators);
#else
    (void)indicators;
#endif
    return report(c, error);
}

EXPORTED fmi2Status fmi2CompletedIntegratorStep(void *c, int is_final, int *has_event, int *must_stop)
{
    State *s = state_of(c);
    (void)is_final;
    *has_event = HAS_AFTER_STEP;
    *must_stop = s->has_changes = 0;
    for (int i = 0; i < INPUTS && !s->is_followed; i++)
        *has_event |= s->model.inputs[i] != s->model.last_inputs[i] || s->model.u[1 + INPUTS + i] != 0.0;
    if (!*has_event && !s->is_followed)
        take_changes(s);
    return fmi2OK;
}

EXPORTED fmi2Status fmi2EnterEventMode(void *c)
{
    state_of(c)->mode = IN_EVENT;
    return report(c, follow(state_of(c)));
}

EXPORTED fmi2Status fmi2NewDiscreteStates(void *c, fmi2EventInfo *event)
{
    State *s = state_of(c);
    take_changes(s);
    correct(&s->model, s->model.x);
    const char *error = follow(s);
    pass_ticks(&s->model);
    memset(event, 0, sizeof *event);
    event->valuesOfContinuousStatesChanged = 1;
    event->nextEventTimeDefined = CLOCKS > 0;
    event->nextEventTime = CLOCKS ? next_tick(&s->model, NULL) : 0.0;
    return report(c, error);
}

EXPORTED fmi2Status fmi2EnterContinuousTimeMode(void *c)
{
    state_of(c)->mode = RUNNING;
    return fmi2OK;
}

/* Co-simulation */

EXPORTED fmi2Status fmi2SetRealInputDerivatives(void *c, const unsigned references[], size_t count,
                                                const int orders[], const double values[])
{
    for (size_t n = 0; n < count; n++) {
        const int i = references[n] < AT_TIME ? (int)references[n] - AT_INPUTS : -1;
        if (i < 0 || i >= INPUTS)
            return report(c, "that is not an input");
        if (orders[n] == 1)
            state_of(c)->model.input_rates[i] = values[n];
    }
    return fmi2OK;
}

EXPORTED fmi2Status fmi2DoStep(void *c, double time, double duration, int is_final)
{
    State *s = state_of(c);
    (void)is_final;
    if (fabs(time - s->model.time) > 1e-3*fabs(duration) + 1e-9*fabs(time))
        return report(c, "a step must start where the last one ended");
    s->has_changes = 0;
    return report(c, jounce_step(&s->model, fmax(time + duration - s->model.time, fmin(duration, 0.0))));
}

/* The standard wants all of these to exist. They have nothing to do here. */

#if defined __GNUC__
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif
#define DONE(function, ...) EXPORTED fmi2Status function(__VA_ARGS__) { return fmi2OK; }
#define NO_STATUS(function, type) EXPORTED fmi2Status function(void *c, fmi2StatusKind k, type *v) { return fmi2Discard; }
#define NOT_OFFERED(function, ...) \
    EXPORTED fmi2Status function(__VA_ARGS__) { return report(c, "this FMU does not offer that function"); }
#define NONE_OF(function, type) \
    EXPORTED fmi2Status function(void *c, const unsigned references[], size_t count, type values[]) \
    { return report(c, count ? "every variable is a real number" : NULL); }

DONE(fmi2SetDebugLogging, void *c, int logging, size_t count, const char *const categories[])
DONE(fmi2EnterInitializationMode, void *c)
DONE(fmi2Terminate, void *c)
NONE_OF(fmi2GetInteger, int)
NONE_OF(fmi2GetBoolean, int)
NONE_OF(fmi2GetString, const char *)
NONE_OF(fmi2SetInteger, const int)
NONE_OF(fmi2SetBoolean, const int)
NONE_OF(fmi2SetString, const char *const)
NO_STATUS(fmi2GetStatus, fmi2Status)
NO_STATUS(fmi2GetRealStatus, double)
NO_STATUS(fmi2GetIntegerStatus, int)
NO_STATUS(fmi2GetBooleanStatus, int)
NO_STATUS(fmi2GetStringStatus, const char *)
NOT_OFFERED(fmi2CancelStep, void *c)
NOT_OFFERED(fmi2SerializedFMUstateSize, void *c, void *saved, size_t *size)
NOT_OFFERED(fmi2SerializeFMUstate, void *c, void *saved, char bytes[], size_t size)
NOT_OFFERED(fmi2DeSerializeFMUstate, void *c, const char bytes[], size_t size, void **saved)
NOT_OFFERED(fmi2GetRealOutputDerivatives, void *c, const unsigned r[], size_t count, const int orders[], double v[])
NOT_OFFERED(fmi2GetDirectionalDerivative, void *c, const unsigned unknown[], size_t unknowns, const unsigned known[],
            size_t knowns, const double seeds[], double changes[])
