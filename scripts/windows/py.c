/* Stands in for Windows' py launcher: it runs PYTHON with its command line from -c on. */
#include <stdio.h>
#include <string.h>
#include <windows.h>

int main(void) {
    static char line[32768];
    snprintf(line, sizeof line, "\"%s\"%s", PYTHON, strstr(GetCommandLineA(), " -c"));
    STARTUPINFOA startup = {.cb = sizeof startup};
    PROCESS_INFORMATION python;
    DWORD code = 1;
    if (CreateProcessA(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &python)) {
        WaitForSingleObject(python.hProcess, INFINITE);
        GetExitCodeProcess(python.hProcess, &code);
    }
    return (int)code;
}
