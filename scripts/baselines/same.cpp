// A checker that accepts only the bytes of the answer.
#include <algorithm>
#include <fstream>
#include <iterator>

int main(int, char** paths) {
    std::ifstream output(paths[2]), answer(paths[3]);
    using Bytes = std::istreambuf_iterator<char>;
    return !std::equal(Bytes(output), Bytes(), Bytes(answer), Bytes());
}
