#ifdef STACK
#include <windows.h>
// Wine 8 exits with code 0 on a real stack overflow, so this raises the exception as Windows does.
int main() { RaiseException(EXCEPTION_STACK_OVERFLOW, EXCEPTION_NONCONTINUABLE, 0, nullptr); }
#else
int main() {
    volatile int* volatile nothing = nullptr;
    return *nothing;
}
#endif
