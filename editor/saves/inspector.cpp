#include "editor/saves/inspector.h"

#include "editor/frame/panels.h"
#include "editor/saves/log_tab.h"
#include "editor/saves/open_save.h"
#include "editor/saves/query_tab.h"
#include "editor/saves/subject_tab.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace yendor {
namespace {

constexpr int levelsHeight = 200; ///< At first, with twice as much for the pursuers.

} // namespace

Inspector::Inspector(OpenSave& save)
    : save_(&save), tabs_(new QTabBar), pages_(new QStackedWidget),
      changes_(new FactList("changes", tr("Changes"))),
      subjects_{new SubjectTab(save, "hero", tr("Hero"), {Topic::Hero, Topic::Game}, {}, {}),
                new SubjectTab(save, "monsters", tr("Monsters"), {Topic::Monster},
                               {"state", "stance", "hit points", "level", "awake", "place"},
                               tr("There are no monsters to show at this turn.")),
                new SubjectTab(save, "items", tr("Items"),
                               {Topic::Item, Topic::Debt, Topic::Trap, Topic::Writing, Topic::Shelf},
                               {"count", "price", "where"}, tr("There are no items to show at this turn.")),
                new SubjectTab(save, "looks", tr("Looks"), {Topic::Appearance},
                               {"kind", "nickname", "identified"},
                               tr("The hero has not yet learnt what any appearance hides."))},
      levels_(new SubjectTab(save, "levels", tr("Levels"), {Topic::KeptLevel}, {"residents", "pursuers"},
                             tr("Levels that the hero has left are listed here,  with Everything."))),
      pursuers_(new SubjectTab(save, "pursuers", tr("Pursuers"), {Topic::Pursuer},
                               {"journey", "where", "due"},
                               tr("So are monsters on their way from level to level."))),
      log_(new LogTab(save)), query_(new QueryTab(save)) {
    tabs_->setObjectName("inspectorTabs");
    tabs_->setDrawBase(false);
    tabs_->setExpanding(true);
    // At the usual size of text they all fit, however closely.
    theme::follow(this, [this] { tabs_->setUsesScrollButtons(theme::scaled(100) > 100); });
    tabs_->setAccessibleName(tr("Inspector"));
    tabs_->setFont(theme::font(11, QFont::Bold));
    theme::style(tabs_, "QTabBar::tab { padding: 12px 2px 7px 2px; border-bottom-width: 2px; }");
    for (const char* const name : tabNames)
        tabs_->addTab(tr(name));
    // The query's buttons would otherwise keep their room from the map under every tab.
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    pages_->addWidget(changes_);
    for (SubjectTab* const tab : subjects_)
        pages_->addWidget(tab);
    pages_->addWidget(log_);
    pages_->addWidget(query_);
    QSplitter* const world = splitterOf(Qt::Vertical, "saveWorld", levels_, pursuers_, 2 * levelsHeight);
    world->setFocusProxy(levels_);
    pages_->addWidget(world);

    auto* head = new QHBoxLayout;
    head->setContentsMargins(8, 0, 4, 0);
    head->addWidget(tabs_);
    QVBoxLayout* const column = columnIn(this, 2);
    column->addLayout(head);
    column->addWidget(pages_, 1);

    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        pages_->setCurrentIndex(index);
        showChanges();
        Q_EMIT tabChanged();
    });
    connect(tabs_, &QTabBar::tabBarClicked, this, [this](int index) {
        if (index >= 0)
            showTab(static_cast<Tab>(index));
    });
    connect(changes_, &FactList::chosen, save_, &OpenSave::select);
    connect(save_, &OpenSave::changed, this, &Inspector::showChanges);
}

Inspector::Tab Inspector::tab() const {
    return static_cast<Tab>(tabs_->currentIndex());
}

void Inspector::showTab(Tab tab) {
    tabs_->setCurrentIndex(static_cast<int>(tab));
    pages_->currentWidget()->setFocus();
}

void Inspector::reveal(SubjectKey key) {
    save_->select(key);
    if (levels_->holds(key.topic) || pursuers_->holds(key.topic))
        showTab(Tab::World);
    for (SubjectTab* const tab : subjects_) {
        if (tab->holds(key.topic))
            showTab(static_cast<Tab>(pages_->indexOf(tab)));
    }
}

bool Inspector::cancelQuery() {
    return query_->cancel();
}

void Inspector::setDetail(Detail detail) {
    detail_ = detail;
    showChanges();
}

void Inspector::showChanges() {
    if (tab() == Tab::Changes)
        changes_->setLines(changeSheet(*save_, detail_));
}

} // namespace yendor
