#pragma once

#include "editor/forms/side_form.h"
#include "editor/levels/open_level.h"
#include "engine/draw/planning.h"

class QSpinBox;

namespace yendor {

/// The side form of the dungeon plan: one run of depths, then the rules for the course of a game.
class DungeonForm : public SideForm {
    Q_OBJECT

public:
    explicit DungeonForm(OpenLevel& level);

    const Tier& tier() const { return tier_; }
    void showTier(const Tier& tier);
    /// Whether a rule is one of its fields.
    bool hasRule(std::string_view name) const;

Q_SIGNALS:
    void tierChanged();

protected:
    std::vector<form::Field*> fields() const override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildUnplanned();
    void buildPlanned();
    void buildRules();
    form::Field* makeField(TableId table, std::string_view column, const std::vector<int>& ids);
    void refresh();
    void planChosenDepths();

    OpenLevel* level_;
    Tier tier_{{1, 1}};
    std::vector<int> stretchIds_;
    std::vector<int> ruleIds_{0};
    QLabel* heading_;
    QSpinBox* from_;
    QSpinBox* to_;
    QWidget* unplanned_;
    QWidget* planned_; ///< Filled when the first stretch is shown.
    std::vector<form::Field*> stretchFields_;
    std::vector<form::Field*> ruleFields_;
};

} // namespace yendor
