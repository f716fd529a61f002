#include "editor/saves/edit_bar.h"

#include "editor/forms/picker.h"
#include "editor/frame/commands.h"
#include "editor/frame/panels.h"
#include "editor/saves/open_save.h"
#include "editor/saves/save_map.h"
#include "editor/theme/theme.h"

#include <QLabel>
#include <QLayout>
#include <QMenu>
#include <QPushButton>

namespace yendor {

EditBar::EditBar(OpenSave& save, const SaveMap& map, QMenu& menu)
    : save_(&save), map_(&map), addMonster_(menu.addAction(tr("Add a &monster…"), Qt::CTRL | Qt::Key_M)),
      addItem_(menu.addAction(tr("Add an &item…"), Qt::CTRL | Qt::Key_I)),
      remove_(menu.addAction(tr("&Remove"), Qt::Key_Delete)),
      undo_(menu.addAction(tr("&Undo"), QKeySequence::Undo)) {
    setLayout(flowLayout(6));
    for (const auto& [action, name] : {std::pair(addMonster_, "addMonster"),
                                       {addItem_, "addItem"},
                                       {remove_, "removeThing"},
                                       {undo_, "undoEdit"}}) {
        action->setObjectName(name);
        layout()->addWidget(buttonFor(action));
    }
    layout()->addWidget(
        theme::label(' ' + tr("Click a cell first to add there."), theme::font(12), theme::muted));

    connect(addMonster_, &QAction::triggered, this, [this] {
        pickRow(TableId::Monsters, *addMonster_, [this](int id) {
            return withMonster(save_->game(), {id},
                               map_->chosenCell().value_or(save_->game().state().hero.at));
        });
    });
    connect(addItem_, &QAction::triggered, this, [this] {
        pickRow(TableId::Items, *addItem_,
                [this](int id) { return withItem(save_->game(), {.kind = {id}}, map_->chosenCell()); });
    });
    connect(remove_, &QAction::triggered, this, &EditBar::removeSelected);
    connect(undo_, &QAction::triggered, save_, &OpenSave::undoEdit);
    connect(save_, &OpenSave::changed, this, &EditBar::refresh);
    connect(save_, &OpenSave::selected, this, &EditBar::refresh);
    refresh();
}

void EditBar::pickRow(TableId table, const QAction& command, const std::function<Addition(int)>& add) {
    const auto* const button = findChild<QPushButton*>(command.objectName() + "Button");
    const auto picked = [this, add](int id) {
        try {
            auto [game, key] = add(id);
            save_->edit(std::move(game));
            Q_EMIT added(key);
        } catch (const Error& error) {
            Q_EMIT refused(sentenceOf(error) + ".");
        }
    };
    form::pickFrom(this, {button->mapToGlobal(QPoint()), button->size()},
                   {form::rowsOffer(save_->game().sharedPack(), {table, 0}, picked)});
}

void EditBar::removeSelected() {
    try {
        save_->edit(without(save_->game(), save_->selection().value_or(SubjectKey{})));
    } catch (const Error& error) {
        Q_EMIT refused(sentenceOf(error) + ".");
    }
}

void EditBar::refresh() {
    constexpr WordSet<Topic> removable{Topic::Monster, Topic::Pursuer, Topic::Item,
                                       Topic::Trap,    Topic::Writing, Topic::Debt};
    const bool editing = save_->editing();
    const SubjectKey key = save_->selection().value_or(SubjectKey{});
    addMonster_->setEnabled(editing);
    addItem_->setEnabled(editing);
    remove_->setEnabled(editing && removable.has(key.topic) && save_->dossier().find(key) != nullptr);
    undo_->setEnabled(editing && save_->edited());
    if (parentWidget() != nullptr)
        setVisible(editing);
}

} // namespace yendor
