#pragma once

#include "engine/play/hero_view.h"

#include <QWidget>

#include <set>

class QBoxLayout;
class QLabel;
class QScrollArea;

namespace yendor {

/// A pack's briefing in the user's language, with the keys that it names.
QString briefingText(std::string_view briefing, const Keymap& keymap);

/// Above the map: the level's name, its goal and how far that has got, and its briefing. Failing those it
/// tells of a chase, of a realm's hazard, or on the first level of the quest. With nothing to say it is
/// hidden.
class GoalBar : public QWidget {
public:
    GoalBar();

    void present(const HeroView& view);
    /// Whether that is the goal that it shows.
    bool tells(const std::string& goal) const { return goal == goalTold_; }
    /// Whether that is a line of the briefing that it holds.
    bool briefs(const std::string& line) const { return briefingLines_.contains(line); }
    /// Shows and hides the briefing.
    QAction* briefingAction() const { return briefingAction_; }
    /// Adds a button that triggers an action, and names its key.
    void offer(QAction* action, const QString& name, const QString& words);
    /// Says why something that was offered failed.
    void complain(const QString& failure);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fitBriefing();

    QLabel* name_;
    QLabel* goal_;
    QLabel* briefing_;
    QLabel* failure_;
    QScrollArea* briefingArea_;
    QBoxLayout* headline_;
    QAction* briefingAction_;
    std::string goalTold_;
    std::string briefingTold_; ///< In English, with its keys.
    std::set<std::string> briefingLines_;
    std::optional<int> depth_; ///< Unset until something has been presented.
    bool dire_ = false;
};

} // namespace yendor
