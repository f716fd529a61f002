#include "engine/base/cbor.h"

#include "engine/base/error.h"

#include <limits>

namespace yendor {
namespace {

enum Major : std::uint8_t { Natural = 0, Negative = 1, Bytes = 2, Text = 3, Array = 4, Simple = 7 };

constexpr unsigned falseValue = 20;
constexpr unsigned trueValue = 21;
constexpr unsigned oneByteArgument = 24;
constexpr unsigned openMap = 0xBF;
constexpr unsigned breakCode = 0xFF;

} // namespace

void CborWriter::head(unsigned major, std::uint64_t argument) {
    if (argument < oneByteArgument) {
        output_ += static_cast<char>(major << 5U | argument);
        return;
    }
    const unsigned width = argument <= 0xFF ? 0 : argument <= 0xFFFF ? 1 : argument <= 0xFFFFFFFF ? 2 : 3;
    output_ += static_cast<char>(major << 5U | (oneByteArgument + width));
    for (unsigned byte = 1U << width; byte-- > 0;)
        output_ += static_cast<char>(argument >> (8 * byte));
}

void CborWriter::integer(std::int64_t value) {
    head(value < 0 ? Negative : Natural, static_cast<std::uint64_t>(value < 0 ? -1 - value : value));
}

void CborWriter::natural(std::uint64_t value) {
    head(Natural, value);
}

void CborWriter::flag(bool value) {
    head(Simple, value ? trueValue : falseValue);
}

void CborWriter::text(std::string_view value) {
    head(Text, value.size());
    output_ += value;
}

void CborWriter::bytes(std::string_view value) {
    head(Bytes, value.size());
    output_ += value;
}

void CborWriter::beginArray(std::size_t size) {
    head(Array, size);
}

void CborWriter::beginMap() {
    output_ += static_cast<char>(openMap);
}

void CborWriter::endMap() {
    output_ += static_cast<char>(breakCode);
}

unsigned CborReader::peek() const {
    if (input_.empty())
        fail("the data is cut short");
    return static_cast<unsigned char>(input_.front());
}

std::string_view CborReader::take(std::uint64_t size) {
    if (size > input_.size())
        fail("the data is cut short");
    const std::string_view taken = input_.substr(0, size);
    input_.remove_prefix(size);
    return taken;
}

std::uint64_t CborReader::head(unsigned major) {
    const unsigned first = peek();
    const unsigned small = first & 0x1FU;
    if (first >> 5U != major || small > oneByteArgument + 3)
        fail("a value has the wrong type");
    take(1);
    if (small < oneByteArgument)
        return small;
    std::uint64_t argument = 0;
    for (const char byte : take(1U << (small - oneByteArgument)))
        argument = argument << 8U | static_cast<unsigned char>(byte);
    return argument;
}

std::int64_t CborReader::integer() {
    const bool negative = peek() >> 5U == Negative;
    const std::uint64_t magnitude = head(negative ? Negative : Natural);
    if (magnitude > std::numeric_limits<std::int64_t>::max())
        fail("a number is too large");
    return negative ? -1 - static_cast<std::int64_t>(magnitude) : static_cast<std::int64_t>(magnitude);
}

std::uint64_t CborReader::natural() {
    return head(Natural);
}

bool CborReader::flag() {
    return head(Simple) == trueValue;
}

std::string_view CborReader::text() {
    return take(head(Text));
}

std::string_view CborReader::bytes() {
    return take(head(Bytes));
}

std::size_t CborReader::beginArray() {
    const std::uint64_t size = head(Array);
    if (size > input_.size())
        fail("the data is cut short");
    return size;
}

void CborReader::beginMap() {
    if (peek() != openMap)
        fail("a value has the wrong type");
    take(1);
}

bool CborReader::endMap() {
    if (peek() != breakCode)
        return false;
    take(1);
    return true;
}

} // namespace yendor
