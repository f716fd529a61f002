#include "tests/scenarios/scenario.h"

#include "tests/scenarios/trial.h"
#include "tests/support/odds.h"

#include <fmt/format.h>

#include <climits>

namespace yendor::test {
namespace {

constexpr int plainTrials = 12;
constexpr int countedTrials = 2000;
constexpr int longestWait = 5000;

/// Built-in packs go by what follows `rogue-`.
std::vector<std::string> packsNamed(std::string_view names) {
    std::vector<std::string> packs;
    for (const std::string_view name : split(trimmed(names), ' '))
        packs.push_back(fmt::format("rogue-{}", name));
    return packs;
}

/// The text on each side of a separator, which must be there.
std::pair<std::string, std::string> cut(std::string_view text, std::string_view separator) {
    const std::size_t at = text.rfind(separator);
    if (at == std::string_view::npos)
        fail("expected '{}' in '{}'", trimmed(separator), text);
    return {std::string(trimmed(text.substr(0, at))),
            std::string(trimmed(text.substr(at + separator.size())))};
}

std::pair<std::string, std::string> firstWordOf(std::string_view text) {
    const std::size_t space = std::min(text.find(' '), text.size());
    return {std::string(text.substr(0, space)), std::string(trimmed(text.substr(space)))};
}

int numberIn(std::string_view text) {
    const std::optional<int> number = parseNumber<int>(text);
    if (!number)
        fail("'{}' is not a number", text);
    return *number;
}

bool isCounted(const Line& line) {
    return line.keyword == "odds" || line.keyword == "spans";
}

/// What one line has seen over all the trials that reached it.
struct Tally {
    int trials = 0;
    int held = 0;
    int lowest = INT_MAX;
    int highest = INT_MIN;
};

enum class Progress : std::uint8_t { Going, Discarded };

/// Thrown out of a trial when something that must always follow does not.
struct Unmet {
    std::string text;
};

void expectScreen(const Line& line, const Trial& trial) {
    std::vector<std::string> shown = trial.player.view().mapRows();
    for (std::string& row : shown)
        row.erase(row.find_last_not_of(' ') + 1);
    std::erase(shown, "");
    if (shown != line.rows)
        throw Unmet{"the screen differs"};
}

void repeatUntil(const Line& line, Trial& trial) {
    const auto [keys, claim] = cut(line.text, " until ");
    for (int times = 0; !trial.holds(claim); ++times) {
        if (times == longestWait)
            throw Unmet{fmt::format("never came to {}", claim)};
        trial.player.type(keys);
    }
}

Progress play(const Line& line, Trial& trial, Tally& tally) {
    ++tally.trials;
    if (line.keyword == "keys") {
        trial.player.type(line.text);
    } else if (line.keyword == "times") {
        const auto [times, keys] = firstWordOf(line.text);
        for (int left = numberIn(times); left > 0; --left)
            trial.player.type(keys);
    } else if (line.keyword == "repeat") {
        repeatUntil(line, trial);
    } else if (line.keyword == "set") {
        const auto [what, value] = cut(line.text, " = ");
        trial.set(what, numberIn(value));
    } else if (line.keyword == "given") {
        return trial.holds(line.text) ? Progress::Going : Progress::Discarded;
    } else if (line.keyword == "expect") {
        if (!trial.holds(line.text))
            throw Unmet{fmt::format("expected {}, but found '{}'", line.text, trial.found(line.text))};
    } else if (line.keyword == "screen") {
        expectScreen(line, trial);
    } else if (line.keyword == "sometimes") {
        tally.held += trial.holds(line.text) ? 1 : 0;
    } else if (line.keyword == "odds") {
        tally.held += trial.holds(firstWordOf(line.text).second) ? 1 : 0;
    } else if (line.keyword == "spans") {
        const int value = numberIn(trial.measure(cut(line.text, " = ").first));
        tally.lowest = std::min(tally.lowest, value);
        tally.highest = std::max(tally.highest, value);
    } else {
        fail("'{}' is not a keyword", line.keyword);
    }
    return Progress::Going;
}

/// Judges a line once every trial is in.
std::string verdict(const Line& line, const Tally& tally) {
    if (tally.trials == 0)
        return "no trial came this far";
    if (line.keyword == "sometimes" && tally.held == 0)
        return fmt::format("never found {}", line.text);
    if (line.keyword == "spans" &&
        cut(line.text, " = ").second != fmt::format("{}..{}", tally.lowest, tally.highest))
        return fmt::format("expected {}, but found {}..{}", line.text, tally.lowest, tally.highest);
    if (line.keyword != "odds")
        return {};
    const std::optional<Ratio> odds = parseRatio(firstWordOf(line.text).first);
    if (!odds)
        fail("{}: odds are written 25% or 1/4", line.place);
    const double share = static_cast<double>(odds->top) / odds->bottom;
    if (agrees(tally.held, tally.trials, share))
        return {};
    return fmt::format("expected odds {} within {:.1f}%, but found {:.1f}% of {}", line.text,
                       100 * toleranceFor(share, tally.trials), 100.0 * tally.held / tally.trials,
                       tally.trials);
}

int trialsFor(const std::vector<Line>& lines) {
    if (const auto stated = std::ranges::find(lines, "trials", &Line::keyword); stated != lines.end())
        return numberIn(stated->text);
    if (std::ranges::any_of(lines, isCounted))
        return countedTrials;
    const auto selective = [](const Line& line) {
        return line.keyword == "given" || line.keyword == "sometimes";
    };
    return std::ranges::any_of(lines, selective) ? countedTrials / 10 : plainTrials;
}

std::string report(const Line& line, std::string_view failure, const Trial& trial) {
    return fmt::format("{}: {} (seed {})\n{}\n{}", line.place, failure, trial.player.game.state().seed,
                       fmt::join(trial.player.view().mapRows(), "\n"), trial.player.messages);
}

} // namespace

std::vector<Scenario> readScenarios(const std::vector<Line>& lines) {
    Scenario shared{.packs = packsNamed("3.6 5.2 5.3")};
    std::vector<Scenario> scenarios;
    for (const Line& line : lines) {
        if (line.keyword == "scenario")
            scenarios.push_back(shared);
        Scenario& current = scenarios.empty() ? shared : scenarios.back();
        if (line.keyword == "scenario") {
            current.title = line.text;
        } else if (line.keyword == "packs") {
            current.packs = packsNamed(line.text);
        } else if (line.keyword == "proves") {
            for (const std::string_view word : split(line.text, ','))
                current.proves.emplace_back(trimmed(word));
        } else {
            current.lines.push_back(line);
        }
    }
    return scenarios;
}

std::vector<Line> linesFor(const Scenario& scenario, const std::string& packName) {
    std::vector<Line> lines;
    for (const Line& line : scenario.lines) {
        const std::size_t colon = line.text.find(':');
        if (line.keyword != "in") {
            lines.push_back(line);
        } else if (std::ranges::count(packsNamed(line.text.substr(0, colon)), packName) > 0) {
            const Line inner = readLines(trimmed(line.text.substr(colon + 1)), "").at(0);
            lines.push_back({line.place, inner.keyword, inner.text, line.rows});
        }
    }
    return lines;
}

std::string firstFailure(const Scenario& scenario, const std::string& packName, const Stage& stage) {
    std::vector<Line> steps = linesFor(scenario, packName);
    const int trials = trialsFor(steps);
    std::erase_if(steps, [](const Line& line) { return isSetUp(line) || line.keyword == "trials"; });
    constexpr std::array claims{"expect", "screen", "sometimes", "odds", "spans"};
    if (std::ranges::find_first_of(steps, claims, {}, &Line::keyword) == steps.end())
        fail("'{}' claims nothing about {}", scenario.title, packName);

    std::vector<Tally> tallies(steps.size());
    for (int seed = 1; seed <= trials; ++seed) {
        Trial trial(stage, static_cast<std::uint64_t>(seed));
        for (std::size_t at = 0; at < steps.size(); ++at) {
            try {
                if (play(steps[at], trial, tallies[at]) == Progress::Discarded)
                    break;
            } catch (const Unmet& unmet) {
                return report(steps[at], unmet.text, trial);
            } catch (const Error& error) {
                fail("{}: {}", steps[at].place, error.what());
            }
        }
        if (const std::string broken = brokenInvariant(*stage.pack, trial.player.game.state());
            !broken.empty())
            fail("{}", report(steps.back(), broken, trial));
    }
    for (std::size_t at = 0; at < steps.size(); ++at) {
        if (const std::string failure = verdict(steps[at], tallies[at]); !failure.empty())
            return fmt::format("{}: {}", steps[at].place, failure);
    }
    return {};
}

} // namespace yendor::test
