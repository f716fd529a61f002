#pragma once

#include "editor/canvas/theme.h"
#include "editor/qt_text.h"
#include "engine/lab/study.h"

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
    QColor colorOf(std::size_t variant) const { return variant == chosen ? theme::accent : theme::muted; }
    QString nameOf(std::size_t variant) const {
        const QString name = toQt(printable(report.study().variants[variant].name));
        return report.study().kind == sim::StudyKind::Sweep ? "at " + name : name;
    }
};

/// Some of a study's games.
struct GameFilter {
    QString title; ///< After "12 games": "ended by a troll".
    std::function<bool(const sim::GameEnding&)> passes;

    static GameFilter endedAs(GameEnd outcome) {
        return {"that " + toQt(outcome == GameEnd::Won ? "were won" : nameOf(outcome)),
                [outcome](const sim::GameEnding& ending) { return ending.outcome == outcome; }};
    }
    static GameFilter killedBy(const std::string& killer) {
        return {"ended by " + toQt(printable(killer)),
                [killer](const sim::GameEnding& ending) { return ending.killer == killer; }};
    }
    static GameFilter endedAt(int depth) {
        return {QString("whose deepest level was %1").arg(depth),
                [depth](const sim::GameEnding& ending) { return ending.depth == depth; }};
    }
    static GameFilter reached(int depth) {
        return {QString("that reached depth %1").arg(depth),
                [depth](const sim::GameEnding& ending) { return ending.depth >= depth; }};
    }
};

} // namespace yendor
