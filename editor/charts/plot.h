#pragma once

#include "editor/theme/theme.h"

#include <map>
#include <optional>
#include <vector>

/// What a chart shows, as plain values that any thread can make.
namespace yendor {

/// How sure a point is.
struct Band {
    double low = 0;
    double high = 0;
    QString text; ///< The point and its interval, to read out.

    bool operator==(const Band&) const = default;
};

/// Shares from 0 to 1, or amounts, at whole-numbered places.
struct Series {
    enum class Style : std::uint8_t { Line, Dashed, Dotted, Bars, Outline };

    QString name;
    Style style = Style::Line;
    theme::Paint color = theme::accent;
    std::map<int, double> points;
    std::map<int, Band> bands = {};

    bool operator==(const Series&) const = default;
};

struct Plot {
    QString placeName; ///< What the bottom axis counts: "Level".
    std::vector<Series> series;
    std::optional<int> marked = std::nullopt; ///< A place to draw the eye to.
    bool fitted = false;                      ///< The top is just above the highest share, not at 100%.
    bool amounts = false;                     ///< They are not shares, and the axis spans just what they do.

    bool operator==(const Plot&) const = default;
};

/// "38%", "0.4%", "99.8%": only nothing and everything read as 0% and 100%.
QString percentText(double share);
/// The same with no fractions, for a narrow column.
QString wholePercentText(double share);

} // namespace yendor
