#include "editor/language/plural_rule.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <algorithm>
#include <array>

namespace yendor {
namespace {

using Count = std::uint64_t;

/// Four times the longest that any language needs. It bounds the nesting too.
constexpr std::size_t longestRule = 600;

struct Operator {
    std::string_view sign;
    int rank;
    Count (*apply)(Count, Count);
};

template <typename Operation>
Count applying(Count left, Count right) {
    return Operation{}(left, right);
}

/// Longer signs come before those that they start with.
constexpr auto operators = std::to_array<Operator>({
    {"||", 1, applying<std::logical_or<>>},
    {"&&", 2, applying<std::logical_and<>>},
    {"==", 3, applying<std::equal_to<>>},
    {"!=", 3, applying<std::not_equal_to<>>},
    {"<=", 4, applying<std::less_equal<>>},
    {">=", 4, applying<std::greater_equal<>>},
    {"<", 4, applying<std::less<>>},
    {">", 4, applying<std::greater<>>},
    {"+", 5, applying<std::plus<>>},
    {"-", 5, applying<std::minus<>>},
    {"*", 6, applying<std::multiplies<>>},
    {"/", 6, [](Count left, Count right) { return right == 0 ? 0 : left / right; }},
    {"%", 6, [](Count left, Count right) { return right == 0 ? 0 : left % right; }},
});

/// Works out every branch, so that one count is enough to find any fault in the text.
class Reckoning {
public:
    Reckoning(std::string_view text, Count n) : rest_(text), n_(n) {}

    Count whole() {
        const Count value = choice();
        if (!trimmed(rest_).empty())
            refuse();
        return value;
    }

private:
    [[noreturn]] void refuse() const {
        fail("the plural rule makes no sense at \"{}\"", printable(trimmed(rest_)));
    }

    bool take(std::string_view sign) {
        rest_ = trimmed(rest_);
        const bool there = rest_.starts_with(sign);
        rest_.remove_prefix(there ? sign.size() : 0);
        return there;
    }

    Count then(Count value, std::string_view closing) {
        if (!take(closing))
            refuse();
        return value;
    }

    Count choice() {
        const Count test = chain(1);
        if (!take("?"))
            return test;
        const Count ifSo = then(choice(), ":");
        const Count ifNot = choice();
        return test != 0 ? ifSo : ifNot;
    }

    Count chain(int lowestRank) {
        for (Count left = operand();;) {
            const auto next = std::ranges::find_if(
                operators, [&](const Operator& each) { return each.rank >= lowestRank && take(each.sign); });
            if (next == operators.end())
                return left;
            left = next->apply(left, chain(next->rank + 1));
        }
    }

    Count operand() {
        if (take("n"))
            return n_;
        if (take("!"))
            return operand() == 0 ? 1 : 0;
        if (take("("))
            return then(choice(), ")");
        const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
        const std::optional<Count> number = parseNumber<Count>(digits);
        if (!number)
            refuse();
        rest_.remove_prefix(digits.size());
        return *number;
    }

    std::string_view rest_;
    Count n_;
};

} // namespace

PluralRule::PluralRule(std::string expression) : expression_(std::move(expression)) {
    if (expression_.size() > longestRule)
        fail("the plural rule is longer than {} characters", longestRule);
    formFor(0);
}

std::size_t PluralRule::formFor(std::int64_t count) const {
    const auto size = static_cast<Count>(count);
    return Reckoning(expression_, count < 0 ? 0 - size : size).whole();
}

} // namespace yendor
