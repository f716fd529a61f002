#include "engine/lab/sim/wording.h"

#include <cmath>

namespace yendor::sim {
namespace {

constexpr std::size_t mostKillersTold = 3;

/// Enough to show two digits of the interval's width.
int decimalsFor(const Estimate& estimate, double scale) {
    const double width = (estimate.high - estimate.low) * scale;
    if (!estimate.bounded() || width <= 0)
        return estimate.value * scale == std::round(estimate.value * scale) ? 0 : 1;
    return std::clamp(1 - static_cast<int>(std::floor(std::log10(width))), 0, 2);
}

std::string numberText(double number, int decimals, bool withSign) {
    const double size = std::abs(number);
    const std::string digits =
        decimals == 0 ? grouped(std::llround(size)) : fmt::format("{:.{}f}", size, decimals);
    if (digits.find_first_not_of("0.") == std::string::npos)
        return digits;
    if (number < 0)
        return "−" + digits;
    return withSign ? '+' + digits : digits;
}

Written write(const Estimate& estimate, Unit unit, bool withSign) {
    const double scale = unit == Unit::Share ? 100 : 1;
    const int decimals = decimalsFor(estimate, scale);
    const auto text = [&](double number) {
        return numberText(number * scale, decimals, withSign) + (unit == Unit::Share && !withSign ? "%" : "");
    };
    return {text(estimate.value) + (unit == Unit::Share && withSign ? " points" : ""),
            estimate.bounded() ? text(estimate.low) + " to " + text(estimate.high) : ""};
}

const FigureChange& changeOf(std::span<const FigureChange> changes, Measure measure) {
    return changes[static_cast<std::size_t>(measure)];
}

/// Of a share: "from 3.1% to 5.0%".
std::string span(const FigureChange& change) {
    const int decimals = std::max(decimalsFor(change.before, 100), decimalsFor(change.after, 100));
    return fmt::format("from {}% to {}%", numberText(100 * change.before.value, decimals, false),
                       numberText(100 * change.after.value, decimals, false));
}

/// "gets 0.42 levels deeper (0.21 to 0.63)".
std::string depthClause(const Estimate& difference) {
    const bool deeper = difference.value > 0;
    const Estimate size =
        deeper ? difference : Estimate{-difference.value, -difference.high, -difference.low};
    const Written text = written(size, Unit::Amount);
    return fmt::format("{} {} levels {} ({})", deeper ? "gets" : "ends", text.value,
                       deeper ? "deeper" : "sooner", text.interval);
}

std::string winsClause(const FigureChange& wins) {
    return fmt::format("wins {} often, by {}", wins.difference.value > 0 ? "more" : "less",
                       writtenDifference(wins.difference, Unit::Share).whole());
}

std::string headlineOf(Tilt tilt, const FigureChange& depth, const FigureChange& wins) {
    if (tilt == Tilt::None) {
        if (depth.judgement == Judgement::Same)
            return "Neither easier nor harder: every game got just as deep.";
        if (!depth.difference.bounded())
            return "There are too few games to tell.";
        return fmt::format("{}: the difference in depth, {}, {}.",
                           depth.judgement == Judgement::Noise ? "No measurable change" : "Too close to call",
                           writtenDifference(depth.difference, Unit::Amount).whole(),
                           depth.judgement == Judgement::Noise ? "is noise" : "may be noise");
    }
    std::string clauses;
    if (depth.judgement == Judgement::Real)
        clauses = depthClause(depth.difference);
    if (wins.judgement == Judgement::Real)
        appendListed(clauses, winsClause(wins), tilt == Tilt::Mixed ? " but " : " and ");
    const char* const verdict = tilt == Tilt::Easier ? "Easier" : "Harder";
    return fmt::format("{}: the auto-player {}.", tilt == Tilt::Mixed ? "Both ways" : verdict, clauses);
}

std::string winsSentence(const FigureChange& wins) {
    if (wins.before.value == 0 && wins.after.value == 0)
        return "No game was won either way.";
    if (wins.judgement == Judgement::Same)
        return "The same games were won.";
    if (wins.judgement == Judgement::Real)
        return fmt::format("Wins go {}.", span(wins));
    return fmt::format("Wins go {}, which {} noise.", span(wins),
                       wins.judgement == Judgement::Noise ? "is" : "may be");
}

} // namespace

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(number);
    const std::size_t sign = number < 0 ? 1 : 0;
    for (std::size_t at = digits.size(); at > sign + 3;)
        digits.insert(at -= 3, ",");
    return digits;
}

std::string gamesText(std::int64_t games) {
    return grouped(games) + (games == 1 ? " game" : " games");
}

Written written(const Estimate& estimate, Unit unit) {
    return write(estimate, unit, false);
}

Written writtenDifference(const Estimate& estimate, Unit unit) {
    return write(estimate, unit, true);
}

Conclusion conclusionOf(const Tally& tally) {
    if (tally.games() == 0)
        return {.headline = "No games have been played.", .detail = ""};
    Conclusion conclusion{
        .headline = fmt::format("The auto-player wins {} of {}, and half get to depth {} or deeper.",
                                grouped(tally.count(GameEnd::Won)), gamesText(tally.games()),
                                std::floor(tally.medianDepth().value)),
        .detail = ""};
    if (const std::vector<KillerFigures> killers = tally.killers(); !killers.empty())
        conclusion.detail =
            fmt::format("The commonest death is by {}, in {} of games.", killers.front().killer,
                        written(killers.front().share, Unit::Share).whole());
    return conclusion;
}

Conclusion conclusionOf(const Contrast& contrast, std::span<const FigureChange> changes) {
    if (contrast.pairs() == 0)
        return conclusionOf(Tally());
    if (contrast.differing() == 0)
        return {.headline = "No difference: every game went exactly the same way.",
                .detail = fmt::format("In {}, nothing that differs between the packs made itself felt.",
                                      gamesText(contrast.pairs()))};
    const FigureChange& depth = changeOf(changes, Measure::Depth);
    const FigureChange& wins = changeOf(changes, Measure::Wins);
    const Tilt tilt = tiltOf(changes);
    std::string detail = winsSentence(wins);
    std::size_t told = 0;
    for (const FigureChange& change : changes) {
        if (change.judgement != Judgement::Real)
            continue;
        const char* const verb = change.difference.value > 0 ? "rise" : "fall";
        if (change.measure == Measure::Stalls)
            detail += fmt::format(" Stalled games {} {}.", verb, span(change));
        else if (!change.measure && told++ < mostKillersTold)
            detail += fmt::format(" Deaths by {} {} {}.", change.killer, verb, span(change));
    }
    detail += fmt::format(" {} of {} went differently.", grouped(contrast.differing()),
                          gamesText(contrast.pairs()));
    if (tilt == Tilt::None && depth.judgement != Judgement::Same)
        detail += " A study of four times as many games would show a change half the size.";
    return {tilt, headlineOf(tilt, depth, wins), detail};
}

std::string faultsOf(const Tally& tally) {
    if (tally.faults() == 0)
        return {};
    std::string_view cause = tally.firstFault().fault;
    cause.remove_suffix(cause.ends_with('.') ? 1 : 0);
    return fmt::format("{} could not go on, and so stalled. On seed {}: {}.", gamesText(tally.faults()),
                       tally.firstFault().seed, printable(cause));
}

} // namespace yendor::sim
