#include "app/window/wording.h"

#include "editor/base/qt_text.h"
#include "engine/base/daily.h"

namespace yendor {

QString titleText(std::string_view name) {
    return translatedName(capitalized(std::string(name)));
}

QString levelTitle(std::string_view name) {
    constexpr int longest = 40;
    return abridged(titleText(name), longest);
}

QString depthTitle(int depth) {
    return depth == 0 ? tr("Town") : tr("Depth %1").arg(grouped(depth));
}

QString solvedText(int turns) {
    return trn("Solved in %n turn", "Solved in %n turns", turns);
}

QString dateText(QDate date) {
    return numberStyle().toString(date, tr("d MMM yyyy"));
}

QString dateText(std::chrono::year_month_day day) {
    return dateText(QDate(static_cast<int>(day.year()), static_cast<int>(static_cast<unsigned>(day.month())),
                          static_cast<int>(static_cast<unsigned>(day.day()))));
}

QString seedText(std::uint64_t seed) {
    const std::optional<std::chrono::year_month_day> day = dayOfSeed(seed);
    return day ? tr("seed of %1").arg(dateText(*day)) : tr("seed %1").arg(seed);
}

} // namespace yendor
