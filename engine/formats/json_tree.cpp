#include "engine/formats/json_tree.h"

#include "engine/base/text.h"
#include "engine/content/table.h"

#include <nlohmann/json.hpp>

namespace yendor {
namespace {

using Json = nlohmann::json;
using Kind = JsonValue::Kind;

/// More than the largest export that can be imported has, and within a few hundred MiB as a tree.
constexpr std::size_t mostValues = 4'000'000;

/// How far the parser has read.
struct Progress {
    const char* at = nullptr;
    int line = 1;
    int lineOfToken = 1; ///< The parser reads one character past a number, and that may be a line end.
};

/// The parser tells a handler no positions, so it reads through this.
struct CountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    reference operator*() const { return *at; }
    CountingIterator& operator++() {
        progress->lineOfToken = progress->line;
        progress->line += *at == '\n' ? 1 : 0;
        progress->at = ++at;
        return *this;
    }
    bool operator==(const CountingIterator&) const = default;

    const char* at;
    Progress* progress;
};

class TreeBuilder final : public Json::json_sax_t {
public:
    TreeBuilder(const Progress& progress, std::string_view foldedKey)
        : progress_(progress), foldedKey_(foldedKey) {}

    JsonValue takeValues() { return std::move(open_.front()); }

    bool null() override { return add(Kind::Null, {}); }
    bool boolean(bool value) override { return add(Kind::Scalar, value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(Kind::Scalar, std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override {
        return add(Kind::Scalar, std::to_string(value));
    }
    bool number_float(number_float_t value, const string_t& /*written*/) override {
        // JSON's point never parts thousands. A last zero keeps 1.125 from looking as if it might.
        const std::string text = fmt::format("{}", value);
        return add(Kind::Scalar, text.size() > 4 && text[text.size() - 4] == '.' ? text + '0' : text);
    }
    bool string(string_t& value) override { return add(Kind::Scalar, std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(string_t& name) override { return key_ = std::move(name), true; }
    bool start_object(std::size_t /*size*/) override { return open(Kind::Object); }
    bool end_object() override { return close(); }
    bool start_array(std::size_t /*size*/) override { return open(Kind::Array); }
    bool end_array() override { return close(); }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
        fail("line {} is not valid JSON: {}", progress_.lineOfToken,
             printable(cause.substr(0, cause.find("; last read"))));
    }

private:
    JsonValue next(Kind kind, std::string text) {
        if (open_.back().members.size() > mostRows)
            fail("it is beyond the limit of {} rows", mostRows);
        if (++values_ > mostValues)
            fail("it is beyond the limit of {} values", mostValues);
        return {kind, progress_.lineOfToken, std::exchange(key_, {}), std::move(text)};
    }
    bool add(Kind kind, std::string text) {
        JsonValue& parent = open_.back();
        if (parent.kind == Kind::Array && !foldedKey_.empty() && parent.key == foldedKey_)
            appendListed(parent.text, text, ",");
        else
            parent.members.push_back(next(kind, std::move(text)));
        return true;
    }
    bool open(Kind kind) {
        if (open_.size() > deepestNesting)
            fail("line {} is beyond the limit of nesting {} deep", progress_.lineOfToken, deepestNesting);
        open_.push_back(next(kind, {}));
        return true;
    }
    bool close() {
        open_[open_.size() - 2].members.push_back(std::move(open_.back()));
        open_.pop_back();
        return true;
    }

    const Progress& progress_;
    std::string_view foldedKey_;
    std::vector<JsonValue> open_{JsonValue{Kind::Array, 1}};
    std::string key_;
    std::size_t values_ = 0;
};

} // namespace

JsonValue parseJson(std::string_view text, std::string_view foldedKey) {
    const char* const end = std::to_address(text.end());
    Progress progress{text.data()};
    TreeBuilder builder(progress, foldedKey);
    while (std::string_view(progress.at, end).find_first_not_of(" \t\r\n") != std::string_view::npos) {
        Json::sax_parse(CountingIterator{progress.at, &progress}, CountingIterator{end, &progress}, &builder,
                        Json::input_format_t::json, /*strict=*/false, /*ignore_comments=*/true);
    }
    JsonValue values = builder.takeValues();
    return values.members.size() == 1 ? std::move(values.members.front()) : std::move(values);
}

std::string jsonString(std::string_view text) {
    return Json(text).dump(-1, ' ', true, Json::error_handler_t::replace);
}

} // namespace yendor
