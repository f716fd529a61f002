#pragma once

#include "editor/forms/side_form.h"
#include "editor/levels/pen.h"

namespace yendor {

namespace form {
class Button;
} // namespace form

/// The side form of the open level: what is at the cursor, then the level's own fields.
class LevelForm : public SideForm {
    Q_OBJECT

public:
    LevelForm(OpenLevel& level, Pen& pen);

Q_SIGNALS:
    void resizeAsked();
    /// To put the level in the dungeon plan, at its own depth.
    void placingAsked();
    void solveAsked();

protected:
    std::vector<form::Field*> fields() const override;
    void showEvent(QShowEvent* event) override;

private:
    using Test = std::function<bool(const LevelPlan&)>;

    void build();
    void buildLevelFields();
    void addField(std::string_view column, const Test& wanted = {});
    void add(QWidget* widget, const Test& wanted = {});
    QWidget* addTitled(const QString& title, QWidget* control);
    void followCursor();
    void refresh();
    void refreshCell();

    OpenLevel* level_;
    Pen* pen_;
    std::vector<int> ids_; ///< The open level's, for the fields.
    Point cell_;
    QWidget* page_ = nullptr; ///< Made with the first level.
    std::vector<form::Field*> fields_;
    std::vector<std::pair<QWidget*, Test>> optional_;
    QLabel* cellHeading_ = nullptr;
    form::Button* light_ = nullptr;
    form::Button* size_ = nullptr;
    form::Button* placing_ = nullptr;
};

} // namespace yendor
