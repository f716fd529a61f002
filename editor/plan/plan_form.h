#pragma once

#include "editor/forms/side_form.h"
#include "editor/plan/open_plan.h"

namespace yendor {

/// The side form of the graph: the selected realm or gate, or else the rules for gates and the chase.
class PlanForm : public SideForm {
    Q_OBJECT

public:
    explicit PlanForm(OpenPlan& plan);

    /// Whether a rule is one of its fields.
    static bool hasRule(std::string_view name);

protected:
    std::vector<form::Field*> fields() const override;
    void showEvent(QShowEvent* event) override;

private:
    /// The fields of one table, made when they are first shown.
    struct Sheet {
        QWidget* widget = nullptr;
        std::vector<int> ids;
        std::vector<form::Field*> fields;
    };

    void build(TableId id, Sheet& sheet);
    void refresh();

    OpenPlan* plan_;
    std::map<TableId, Sheet> sheets_;
    Place shown_;
};

} // namespace yendor
