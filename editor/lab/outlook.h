#pragma once

#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"
#include "engine/lab/sim/study.h"

namespace yendor {

/// A report as the Lab's pages show it: its first variant, and one other if it has any.
struct Outlook {
    const sim::Report& report;
    std::size_t chosen = 0;
    bool growing = false; ///< Games are still coming in, so it is too soon for verdicts.

    bool compares() const { return chosen > 0; }
    std::vector<std::size_t> shown() const {
        return compares() ? std::vector<std::size_t>{0, chosen} : std::vector<std::size_t>{0};
    }
    theme::Paint colorOf(std::size_t variant) const {
        return variant == chosen ? theme::accent : theme::muted;
    }
    QString nameOf(std::size_t variant) const {
        const QString name = translatedName(report.study().variants[variant].name);
        return report.study().kind == sim::StudyKind::Sweep ? tr("at %1").arg(name) : name;
    }
};

/// Some of a study's games.
struct GameFilter {
    /// For so many of them: "12 games ended by a troll".
    std::function<QString(qint64 count)> title;
    std::function<bool(const sim::GameEnding&)> passes;

    static GameFilter endedAs(GameEnd outcome) {
        const auto named = [outcome](qint64 count) {
            return outcome == GameEnd::Won
                       ? trn("%n game that was won", "%n games that were won", count)
                       : trn("%n game that %1", "%n games that %1", count).arg(translated(nameOf(outcome)));
        };
        return {named, [outcome](const sim::GameEnding& ending) { return ending.outcome == outcome; }};
    }
    static GameFilter killedBy(const std::string& killer) {
        const auto named = [killer](qint64 count) {
            return trn("%n game ended by %1", "%n games ended by %1", count).arg(translatedName(killer));
        };
        return {named, [killer](const sim::GameEnding& ending) { return ending.killer == killer; }};
    }
    static GameFilter endedAt(int depth) {
        const auto named = [depth](qint64 count) {
            return trn("%n game whose deepest level was %1", "%n games whose deepest level was %1", count)
                .arg(depth);
        };
        return {named, [depth](const sim::GameEnding& ending) { return ending.depth == depth; }};
    }
    static GameFilter reached(int depth) {
        const auto named = [depth](qint64 count) {
            return trn("%n game that reached depth %1", "%n games that reached depth %1", count).arg(depth);
        };
        return {named, [depth](const sim::GameEnding& ending) { return ending.depth >= depth; }};
    }
};

} // namespace yendor
