// The judge's stand-in for GCC's <bits/stdc++.h>, for libraries that lack it, such as libc++.

#pragma once

#include <algorithm>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <climits>
#include <clocale>
#include <cmath>
#include <complex>
#include <csetjmp>
#include <csignal>
#include <cstdarg>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <deque>
#include <exception>
#include <fstream>
#include <functional>
#include <iomanip>
#include <ios>
#include <iosfwd>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <new>
#include <numeric>
#include <ostream>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <typeinfo>
#include <utility>
#include <valarray>
#include <vector>

#if __cplusplus >= 201103L
#include <array>
#include <atomic>
#include <cfenv>
#include <chrono>
#include <cinttypes>
#include <codecvt>
#include <condition_variable>
#include <cstdint>
#include <forward_list>
#include <future>
#include <initializer_list>
#include <mutex>
#include <random>
#include <ratio>
#include <regex>
#include <scoped_allocator>
#include <system_error>
#include <thread>
#include <tuple>
#include <type_traits>
#include <typeindex>
#include <unordered_map>
#include <unordered_set>
#endif

// A library may lack some headers of the standard that its compiler knows.
#if __cplusplus >= 201103L
#if __has_include(<cuchar>)
#include <cuchar>
#endif
#endif

// C++17 deprecates these.
#if __cplusplus >= 201103L && __cplusplus < 201703L
#if __has_include(<ccomplex>)
#include <ccomplex>
#endif
#if __has_include(<ciso646>)
#include <ciso646>
#endif
#if __has_include(<cstdalign>)
#include <cstdalign>
#endif
#if __has_include(<cstdbool>)
#include <cstdbool>
#endif
#if __has_include(<ctgmath>)
#include <ctgmath>
#endif
#endif

#if __cplusplus > 201103L
#if __has_include(<shared_mutex>)
#include <shared_mutex>
#endif
#endif

#if __cplusplus > 201402L
#if __has_include(<any>)
#include <any>
#endif
#if __has_include(<charconv>)
#include <charconv>
#endif
#if __has_include(<execution>)
#include <execution>
#endif
#if __has_include(<filesystem>)
#include <filesystem>
#endif
#if __has_include(<memory_resource>)
#include <memory_resource>
#endif
#if __has_include(<optional>)
#include <optional>
#endif
#if __has_include(<string_view>)
#include <string_view>
#endif
#if __has_include(<variant>)
#include <variant>
#endif
#endif

#if __cplusplus > 201703L
#if __has_include(<barrier>)
#include <barrier>
#endif
#if __has_include(<bit>)
#include <bit>
#endif
#if __has_include(<compare>)
#include <compare>
#endif
#if __has_include(<concepts>)
#include <concepts>
#endif
#if __has_include(<coroutine>)
#include <coroutine>
#endif
#if __has_include(<format>)
#include <format>
#endif
#if __has_include(<latch>)
#include <latch>
#endif
#if __has_include(<numbers>)
#include <numbers>
#endif
#if __has_include(<ranges>)
#include <ranges>
#endif
#if __has_include(<semaphore>)
#include <semaphore>
#endif
#if __has_include(<source_location>)
#include <source_location>
#endif
#if __has_include(<span>)
#include <span>
#endif
#if __has_include(<stop_token>)
#include <stop_token>
#endif
#if __has_include(<syncstream>)
#include <syncstream>
#endif
#if __has_include(<version>)
#include <version>
#endif
#endif

#if __cplusplus > 202002L
#if __has_include(<expected>)
#include <expected>
#endif
#if __has_include(<flat_map>)
#include <flat_map>
#endif
#if __has_include(<flat_set>)
#include <flat_set>
#endif
#if __has_include(<generator>)
#include <generator>
#endif
#if __has_include(<mdspan>)
#include <mdspan>
#endif
#if __has_include(<print>)
#include <print>
#endif
#if __has_include(<spanstream>)
#include <spanstream>
#endif
#if __has_include(<stacktrace>)
#include <stacktrace>
#endif
#if __has_include(<stdatomic.h>) && defined(__cpp_lib_stdatomic_h)
#include <stdatomic.h>
#endif
#if __has_include(<stdfloat>)
#include <stdfloat>
#endif
#endif

#if __cplusplus > 202302L
#if __has_include(<contracts>)
#include <contracts>
#endif
#if __has_include(<debugging>)
#include <debugging>
#endif
#if __has_include(<inplace_vector>)
#include <inplace_vector>
#endif
#if __has_include(<meta>)
#include <meta>
#endif
#if __has_include(<stdbit.h>)
#include <stdbit.h>
#endif
#if __has_include(<stdckdint.h>)
#include <stdckdint.h>
#endif
#if __has_include(<text_encoding>)
#include <text_encoding>
#endif
#endif

// Two functions from inside GCC's library. libc++ has its own `__gcd`, which refuses signed numbers,
// so macros give these other names.
#ifndef __GLIBCXX__
#if __cplusplus >= 201402L
#define JUDGE_CONSTEXPR constexpr
#else
#define JUDGE_CONSTEXPR
#endif

namespace std {
// Unlike `gcd`, it may return a negative number.
template <class T> JUDGE_CONSTEXPR T __judge_gcd(T a, T b) {
    return b == 0 ? a : __judge_gcd<T>(b, a % b);
}

// The position of the highest bit that is set.
template <class T> JUDGE_CONSTEXPR T __judge_lg(T n) {
    const int width = sizeof(n + 0) * CHAR_BIT;
    if (n <= 0) return n == 0 ? -1 : width - 1;
    const unsigned long long high = width > 64 ? n >> width / 2 : 0;
    return high ? 127 - __builtin_clzll(high) : 63 - __builtin_clzll(n);
}
}

#undef JUDGE_CONSTEXPR
#define __gcd __judge_gcd
#define __lg __judge_lg
#endif
