#include "app/window/docks/journal_panel.h"

#include "editor/base/menu_keys.h"
#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"
#include "engine/input/recall/recall_text.h"
#include "engine/store/session.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QPushButton>

namespace yendor {
namespace {

constexpr int tabsInRow = 3;
/// In the order of Chapter.
constexpr std::array<const char*, words<Chapter>.size()> chapterTitles{
    QT_TR_NOOP("Goal"),   QT_TR_NOOP("Monsters"), QT_TR_NOOP("Things"),
    QT_TR_NOOP("Places"), QT_TR_NOOP("Letters"),  QT_TR_NOOP("Spells")};

} // namespace

JournalPanel::JournalPanel()
    : EntryPanel("journal", tr("Search the journal"), tr("Journal entries")), tabs_(new QButtonGroup(this)) {
    auto* const head = new QGridLayout;
    head->setSpacing(5);
    int index = 0;
    for (const char* const title : chapterTitles) {
        QPushButton* const tab = theme::button(QString("journal") + title, tr(title), false);
        // A click must leave the keys with the game.
        tab->setFocusPolicy(Qt::TabFocus);
        theme::makeCompact(tab, 4);
        tabs_->addButton(tab, index);
        head->addWidget(tab, index / tabsInRow, index % tabsInRow);
        ++index;
    }
    addHead(head);
    connect(tabs_, &QButtonGroup::idClicked, this, [this](int id) { open(static_cast<Chapter>(id)); });
}

QString JournalPanel::title() const {
    return tr("Journal  ·  %1 turns").arg(keyOrEntry(*this, Qt::ALT | Qt::Key_Right));
}

void JournalPanel::present(const Session& session) {
    setEntries(journalWithRecall(session.view(), session.recall()));
}

void JournalPanel::turn(int chapters) {
    constexpr auto count = static_cast<int>(words<Chapter>.size());
    open(static_cast<Chapter>(((static_cast<int>(chapter_) + chapters) % count + count) % count));
}

QString JournalPanel::emptiness() const {
    return translated(wordOf(chapter_).help);
}

void JournalPanel::open(Chapter chapter) {
    chapter_ = chapter;
    startOver();
}

void JournalPanel::refill() {
    EntryPanel::refill();
    for (QAbstractButton* const tab : tabs_->buttons()) {
        theme::setPrimary(qobject_cast<QPushButton*>(tab),
                          !isSearching() && tabs_->id(tab) == static_cast<int>(chapter_));
    }
}

} // namespace yendor
