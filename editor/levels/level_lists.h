#pragma once

#include "editor/levels/open_level.h"
#include "engine/draw/planning.h"

#include <QWidget>

class QListWidget;

namespace yendor {

/// "12", "13–25", "26+".
QString spanText(Depths depths);
/// "hall or cave"; empty if a line of the plan has no drawn level.
QString alternativesIn(const Pack& pack, StretchId stretch);
/// "Depth 12", "Depths 13–25".
QString depthsTitle(Depths depths);

/// The dungeon plan from top to bottom, with its realms, and every drawn level.
class LevelLists : public QWidget {
    Q_OBJECT

public:
    explicit LevelLists(OpenLevel& level);

    /// Marks the line of the plan that a form shows, or none.
    void highlight(const std::optional<Tier>& tier, RealmId realm);
    void focusPlan();

Q_SIGNALS:
    void tierChosen(const yendor::Tier& tier);
    void levelChosen(yendor::LevelPlanId level);
    void newAsked();
    void realmChosen(yendor::RealmId realm);
    void graphAsked();
    /// The user has finished here, and will want the map.
    void done();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refill();
    void refillPlan();
    void refillLevels();

    OpenLevel* level_;
    QListWidget* plan_;
    QListWidget* levels_;
    std::vector<Tier> tiers_;
    std::optional<Tier> marked_;
    RealmId markedRealm_;
};

} // namespace yendor
