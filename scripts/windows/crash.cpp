#ifdef RECURSE
int dive(volatile int depth) { return dive(depth + 1) + depth; }
int main() { return dive(0); }
#else
int main() {
    volatile int* volatile nothing = nullptr;
    return *nothing;
}
#endif
