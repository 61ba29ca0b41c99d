/* The least that a C solution can do: read a line and print. */
#include <stdio.h>

int main(void) {
    char line[256];
    return !fgets(line, sizeof line, stdin) || fputs(line, stdout) < 0;
}
