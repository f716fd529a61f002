#pragma once

#include <QDate>
#include <QString>

#include <chrono>
#include <string_view>

/// Names, places and dates, as every page and dock words them.
namespace yendor {

/// A name from a pack as a label: translated, on one line, and with a capital.
QString titleText(std::string_view name);

/// A drawn level's name as a heading: one short line.
QString levelTitle(std::string_view name);
/// "Depth 5", or "Town".
QString depthTitle(int depth);
/// "Solved in 12 turns".
QString solvedText(int turns);

QString dateText(QDate date);
QString dateText(std::chrono::year_month_day day);
/// "seed 1984", or for a seed of the day, "seed of 31 Dec 2026".
QString seedText(std::uint64_t seed);

} // namespace yendor
