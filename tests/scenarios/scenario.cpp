#include "tests/scenarios/scenario.h"

#include "tests/scenarios/records.h"
#include "tests/scenarios/settings.h"
#include "tests/scenarios/trial.h"
#include "tests/support/odds.h"

#include <fmt/format.h>

#include <climits>
#include <filesystem>

namespace yendor::test {
namespace {

constexpr int plainTrials = 12;
constexpr int countedTrials = 2000;
constexpr int longestWait = 5000;

/// The Rogue packs go by what follows `rogue-`.
std::vector<std::string> packsNamed(std::string_view names) {
    std::vector<std::string> packs;
    for (const std::string_view name : split(trimmed(names), ' ')) {
        const std::string rogue = fmt::format("rogue-{}", name);
        const bool isRogue =
            std::filesystem::exists(std::filesystem::path(YENDOR_SOURCE_DIR "/resources/packs") / rogue);
        packs.push_back(isRogue ? rogue : std::string(name));
    }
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

bool isCounted(const Line& line) {
    return line.keyword == "odds" || line.keyword == "spans" || line.keyword == "mean";
}

/// What one line has seen over all the trials that reached it.
struct Tally {
    int trials = 0;
    int held = 0;
    int lowest = INT_MAX;
    int highest = INT_MIN;
    double sum = 0;
    double squares = 0;

    void add(int value) {
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
        sum += value;
        squares += static_cast<double>(value) * value;
    }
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

/// False if the line is not a step.
bool takeStep(const Line& line, Trial& trial) {
    if (line.keyword == "keys") {
        trial.player.type(line.text);
    } else if (line.keyword == "press") {
        trial.player.press({fromUtf8(line.text).at(0)});
    } else if (line.keyword == "times") {
        const auto [times, keys] = firstWordOf(line.text);
        for (int left = numberIn(times); left > 0; --left)
            trial.player.type(keys);
    } else if (line.keyword == "repeat") {
        repeatUntil(line, trial);
    } else if (line.keyword == "set") {
        const auto [what, value] = cut(line.text, " = ");
        trial.set(what, value);
    } else if (line.keyword == "baseline") {
        trial.takeBaseline();
    } else {
        return false;
    }
    return true;
}

Progress play(const Line& line, Trial& trial, Tally& tally) {
    ++tally.trials;
    if (line.keyword == "given")
        return trial.holds(line.text) ? Progress::Going : Progress::Discarded;
    if (line.keyword == "expect") {
        if (!trial.holds(line.text))
            throw Unmet{fmt::format("expected {}, but found '{}'", line.text, trial.found(line.text))};
    } else if (line.keyword == "screen") {
        expectScreen(line, trial);
    } else if (line.keyword == "sometimes") {
        tally.held += trial.holds(line.text) ? 1 : 0;
    } else if (line.keyword == "odds") {
        tally.held += trial.holds(firstWordOf(line.text).second) ? 1 : 0;
    } else if (line.keyword == "spans" || line.keyword == "mean") {
        const std::optional<int> value = parseNumber<int>(trial.found(line.text));
        if (!value)
            throw Unmet{fmt::format("expected {}, but found '{}'", line.text, trial.found(line.text))};
        tally.add(*value);
    } else if (!takeStep(line, trial)) {
        fail("'{}' is not a keyword", line.keyword);
    }
    return Progress::Going;
}

/// The mean must be within four of its own standard errors.
std::string verdictOnMean(const Line& line, const Tally& tally) {
    const std::string stated = cut(line.text, " = ").second;
    char* end = nullptr;
    const double wanted = std::strtod(stated.c_str(), &end);
    if (*end != '\0')
        fail("{}: '{}' is not a number", line.place, stated);
    const double mean = tally.sum / tally.trials;
    const double tolerance =
        4 * std::sqrt(std::max(tally.squares / tally.trials - mean * mean, 0.0) / tally.trials);
    if (std::abs(mean - wanted) <= tolerance)
        return {};
    return fmt::format("expected mean {} within {:.2f}, but found {:.2f} of {}", line.text, tolerance, mean,
                       tally.trials);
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
    if (line.keyword == "mean")
        return verdictOnMean(line, tally);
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

std::string firstVerdict(const std::vector<Line>& steps, const std::vector<Tally>& tallies) {
    for (std::size_t at = 0; at < steps.size(); ++at) {
        if (const std::string failure = verdict(steps[at], tallies[at]); !failure.empty())
            return fmt::format("{}: {}", steps[at].place, failure);
    }
    return {};
}

int trialsFor(const std::vector<Line>& lines) {
    if (const auto stated = std::ranges::find(lines.rbegin(), lines.rend(), "trials", &Line::keyword);
        stated != lines.rend())
        return numberIn(stated->text);
    if (std::ranges::any_of(lines, isCounted))
        return countedTrials;
    const auto selective = [](const Line& line) {
        return line.keyword == "given" || line.keyword == "sometimes";
    };
    return std::ranges::any_of(lines, selective) ? countedTrials / 10 : plainTrials;
}

std::string report(const Line& line, std::string_view failure, const Trial& trial, int seed) {
    return fmt::format("{}: {} (seed {})\n{}\n{}", line.place, failure, seed,
                       fmt::join(trial.player.view().mapRows(), "\n"), trial.player.messages);
}

/// One row of a `cases` table: its cells take the place of $1, $2 and so on.
Scenario caseOf(Scenario scenario, std::string_view row) {
    const std::vector<std::string_view> cells = split(row, '|');
    const auto fill = [&](std::string& text) {
        for (std::size_t at = 0; at < cells.size(); ++at)
            text = replaced(text, fmt::format("${}", at + 1), std::string(trimmed(cells[at])));
    };
    const std::string title = scenario.title;
    fill(scenario.title);
    if (scenario.title == title)
        scenario.title = fmt::format("{} ({})", title, trimmed(cells.front()));
    std::ranges::for_each(scenario.proves, fill);
    for (Line& line : scenario.lines) {
        fill(line.text);
        std::ranges::for_each(line.rows, fill);
    }
    return scenario;
}

/// The first case proves the scenario's words, and every case those that it has a part in.
void addCases(std::vector<Scenario>& all, Scenario scenario) {
    const auto table = std::ranges::find(scenario.lines, "cases", &Line::keyword);
    if (table == scenario.lines.end()) {
        all.push_back(std::move(scenario));
        return;
    }
    const std::vector<std::string> rows = table->rows;
    if (rows.empty())
        fail("{}: the cases go on indented rows", table->place);
    scenario.lines.erase(table);
    for (const std::string& row : rows) {
        all.push_back(caseOf(scenario, row));
        std::erase_if(scenario.proves,
                      [](const std::string& word) { return word.find('$') == std::string::npos; });
    }
}

/// Drops the lines that begin with the text of a `without` line.
void dropLines(std::vector<Line>& lines, const Line& without) {
    const Line start = readLines(without.text, "").at(0);
    const auto fits = [&](const Line& line) {
        return line.keyword == start.keyword && line.text.starts_with(start.text);
    };
    if (std::erase_if(lines, fits) == 0)
        fail("{}: no earlier line begins with '{}'", without.place, without.text);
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
        } else if (line.keyword == "afresh") {
            current.lines.clear();
        } else if (line.keyword == "without") {
            dropLines(current.lines, line);
        } else if (line.keyword == "proves") {
            for (const std::string_view word : split(line.text, ','))
                current.proves.emplace_back(trimmed(word));
        } else {
            current.lines.push_back(line);
        }
    }
    std::vector<Scenario> all;
    for (Scenario& scenario : scenarios)
        addCases(all, std::move(scenario));
    return all;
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
    const bool startsOnce = std::ranges::count(steps, "reseed", &Line::keyword) > 0;
    std::erase_if(steps, [](const Line& line) {
        return isSetUp(line) || isRecord(line) || line.keyword == "trials" || line.keyword == "reseed";
    });
    constexpr std::array claims{"expect", "screen", "sometimes", "odds", "spans", "mean"};
    if (std::ranges::find_first_of(steps, claims, {}, &Line::keyword) == steps.end())
        fail("'{}' claims nothing about {}", scenario.title, packName);

    std::vector<Tally> tallies(steps.size());
    const Game first = stage.begin();
    for (int seed = 1; seed <= trials; ++seed) {
        Trial trial(stage, startsOnce ? first : stage.begin(static_cast<std::uint64_t>(seed)));
        if (startsOnce)
            trial.player.game.reseed(static_cast<std::uint64_t>(seed));
        for (std::size_t at = 0; at < steps.size(); ++at) {
            try {
                if (play(steps[at], trial, tallies[at]) == Progress::Discarded)
                    break;
            } catch (const Unmet& unmet) {
                return report(steps[at], unmet.text, trial, seed);
            } catch (const Error& error) {
                fail("{}: {}", steps[at].place, error.what());
            }
        }
        if (const std::string broken = brokenInvariant(*stage.pack, trial.player.game.state());
            !broken.empty())
            fail("{}", report(steps.back(), broken, trial, seed));
    }
    return firstVerdict(steps, tallies);
}

} // namespace yendor::test
