#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// The part of CBOR (RFC 8949) that game states use. It is streamed, because a digest is taken on every
/// commit and cannot afford a tree, and canonical: one value has one encoding.
namespace yendor {

class CborWriter {
public:
    void integer(std::int64_t value);
    void natural(std::uint64_t value);
    void flag(bool value);
    void text(std::string_view value);
    void bytes(std::string_view value);
    void beginArray(std::size_t size);
    void beginMap();
    void endMap();

    std::string take() { return std::move(output_); }

private:
    void head(unsigned major, std::uint64_t argument);

    std::string output_;
};

/// Every method throws Error if the input is cut short or holds something else.
class CborReader {
public:
    explicit CborReader(std::string_view input) : input_(input) {}

    std::int64_t integer();
    std::uint64_t natural();
    bool flag();
    std::string_view text();
    std::string_view bytes();
    std::size_t beginArray();
    void beginMap();
    /// Consumes the end of the map, if it is next.
    bool endMap();
    bool atEnd() const { return input_.empty(); }

private:
    unsigned peek() const;
    std::string_view take(std::uint64_t size);
    std::uint64_t head(unsigned major);

    std::string_view input_;
};

} // namespace yendor
