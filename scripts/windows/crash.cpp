#ifdef RECURSE
// The call goes through a volatile pointer, so that the compiler cannot remove it.
int dive(int depth);
int (*volatile next)(int) = dive;
int dive(int depth) { return next(depth + 1) + depth; }
int main() { return dive(0); }
#else
int main() {
    volatile int* volatile nothing = nullptr;
    return *nothing;
}
#endif
