/* Loads an FMU's Windows binary, and steps it in co-simulation: fmu_host DLL GUID STEP INPUT OUTPUT
 * INPUT and OUTPUT are value references. It reads the input's value for each step, and prints the output after it. */

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include "fmi2Functions.h"

#define CALL(name) ((name##TYPE *)GetProcAddress(library, #name))

int main(int count, char **words)
{
    const HMODULE library = count == 6 ? LoadLibraryA(words[1]) : NULL;
    if (!library)
        return 2;
    const fmi2CallbackFunctions callbacks = {NULL, calloc, free, NULL, NULL};
    const fmi2Component unit = CALL(fmi2Instantiate)("host", fmi2CoSimulation, words[2], "", &callbacks, 0, 0);
    const fmi2ValueReference input = atoi(words[4]), output = atoi(words[5]);
    double step = atof(words[3]), value;
    if (!unit || CALL(fmi2EnterInitializationMode)(unit) || CALL(fmi2ExitInitializationMode)(unit))
        return 3;
    for (int done = 0; scanf("%lf", &value) == 1; done++) {
        if (CALL(fmi2SetReal)(unit, &input, 1, &value) || CALL(fmi2DoStep)(unit, done*step, step, 1)
            || CALL(fmi2GetReal)(unit, &output, 1, &value))
            return 4;
        printf("%.17g\n", value);
    }
    CALL(fmi2FreeInstance)(unit);
    return 0;
}
