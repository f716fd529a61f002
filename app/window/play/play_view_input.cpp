// What clicks on the lists and bars come to, and the keyboard's way round the docks.
#include "app/window/docks/message_log.h"
#include "app/window/play/action_bar.h"
#include "app/window/play/deed_menu.h"
#include "app/window/play/look_card.h"
#include "app/window/play/map_pointer.h"
#include "app/window/play/play_view.h"
#include "app/window/play/prompt_bar.h"
#include "app/window/play/typing_pad.h"
#include "editor/base/qt_text.h"
#include "editor/canvas/level_chart.h"
#include "engine/input/lookup/at_hand.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>

namespace yendor {
namespace {

bool takesKeyboard(const QWidget* widget) {
    return widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0;
}

/// The widget, or the first within it, that can have the keyboard; null if none can.
QWidget* doorTo(QWidget* widget) {
    if (widget == nullptr || takesKeyboard(widget))
        return widget;
    const QList<QWidget*> within = widget->findChildren<QWidget*>();
    const auto first = std::ranges::find_if(within, takesKeyboard);
    return first == within.end() ? nullptr : *first;
}

} // namespace

void PlayView::connectInput() {
    const auto answer = [this](char32_t code) { Q_EMIT keyed({.code = code}); };
    connect(promptBar_, &PromptBar::answered, this, answer);
    connect(promptBar_, &PromptBar::retyped, this, &PlayView::retype);
    connect(pad_, &TypingPad::typed, this, answer);
    for (RowList* const list : {list_, counter_, inView_}) {
        connect(list, &RowList::activated, this, &PlayView::activateRow);
        list->setDescriber([this](ItemId item) {
            QStringList lines;
            for (const TonedLine& line : detailsOf(session_->view(), item))
                lines << translated(line.text);
            return lines.join('\n');
        });
    }
    connect(chart_, &LevelChart::clicked, this, [this] {
        setOverview(!showsOverview());
        refresh();
    });
    connect(overview_, &LevelChart::clicked, this, [this] {
        setOverview(false);
        refresh();
    });
    connect(pointer_, &MapPointer::keyed, this, &PlayView::keyed);
    connect(pointer_, &MapPointer::commanded, this, &PlayView::commanded);
    connect(pointer_, &MapPointer::menuAsked, this, &PlayView::openCellMenu);
    connect(actions_, &ActionBar::commanded, this, &PlayView::command);
    connect(actions_, &ActionBar::continued, this, &PlayView::continued);
}

/// Whatever it asks next is for the map's keys.
void PlayView::command(const Order& order) {
    Q_EMIT keyboardFreed();
    Q_EMIT commanded(order);
}

void PlayView::retype(const QString& text) {
    Q_EMIT keyed({.code = KeyCode::control(U'u').code});
    for (const char32_t character : text.toStdU32String())
        Q_EMIT keyed({.code = character});
}

void PlayView::activateRow(const ListRow& row, QRect box, bool forMenu) {
    const PromptKind asked = session_->prompt().kind;
    const bool atRest = asked == PromptKind::None || asked == PromptKind::Count;
    if (atRest && row.item && (forMenu || !row.action)) {
        openItemMenu(row.item, box);
        return;
    }
    if (atRest && row.cell && forMenu) {
        openCellMenu(*row.cell, box);
        return;
    }
    if (row.cell)
        pointer_->click(*row.cell);
    else if (!row.typing.isEmpty())
        retype(row.typing);
    else if (row.action)
        Q_EMIT ordered(*row.action, row.answer);
    else if (row.answer != 0 && !atRest)
        Q_EMIT keyed({.code = row.answer});
    if (session_->prompt().kind != PromptKind::Several)
        Q_EMIT keyboardFreed();
}

void PlayView::openItemMenu(ItemId item, QRect box) {
    Q_EMIT interrupted();
    const HeroView view = session_->view();
    const PackEntry thing = thingAtHand(item, view);
    if (!thing.name.empty())
        openMenu(new DeedMenu(translated(thing.name), detailsOf(view, item), deedsWith(item, view),
                              session_->keymap(), this),
                 box);
}

void PlayView::openCellMenu(Point cell, QRect box) {
    Q_EMIT interrupted();
    const HeroView view = session_->view();
    const std::vector<Deed> deeds = deedsAt(cell, view);
    if (deeds.empty())
        return;
    const std::optional<CellCard> card = lookCard(*session_, cell, false);
    openMenu(new DeedMenu(card ? card->title : tr("Unexplored"), {}, deeds, session_->keymap(), this), box);
}

void PlayView::openMenu(DeedMenu* menu, QRect box) {
    connect(menu, &DeedMenu::chosen, this, &PlayView::command);
    menu->openBeside(box);
}

void PlayView::moveKeyboard(int step) {
    // The first is the map's place in the round.
    std::vector<QWidget*> stops{nullptr};
    for (QWidget* const part :
         std::array<QWidget*, 7>{list_, inView_, counter_, panel_, log_, centralWidget(), actions_}) {
        if (doorTo(part) != nullptr)
            stops.push_back(part);
    }
    const QWidget* const focused = QApplication::focusWidget();
    const auto current = std::ranges::find_if(stops, [&](const QWidget* stop) {
        return stop != nullptr && (stop == focused || stop->isAncestorOf(focused));
    });
    const auto index = current == stops.end() ? 0 : current - stops.begin();
    const auto count = std::ssize(stops);
    if (QWidget* const next = doorTo(stops[static_cast<std::size_t>((index + step + count) % count)]))
        next->setFocus(Qt::TabFocusReason);
    else
        Q_EMIT keyboardFreed();
}

/// Only a key that a dock or a bar has had no use for comes this way.
void PlayView::keyPressEvent(QKeyEvent* event) {
    event->ignore();
    if (!session_->saveFailure().empty())
        return;
    auto* const button = qobject_cast<QAbstractButton*>(QApplication::focusWidget());
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (button != nullptr && !event->isAutoRepeat())
            button->click();
    } else if (event->key() == Qt::Key_Escape) {
        // As their headings say.
        if (panel_ != nullptr && panel_->isAncestorOf(QApplication::focusWidget()))
            closeDock(panel_);
        else if (list_->hasFocus() && session_->prompt().kind == PromptKind::None)
            closeDock(list_);
        Q_EMIT keyboardFreed();
    } else if (!event->text().trimmed().isEmpty()) {
        // A letter is for the game, and so is whatever follows it.
        Q_EMIT keyboardFreed();
        return;
    }
    event->accept();
}

void PlayView::watchForClicks(bool busy) {
    if (std::exchange(watchingClicks_, busy) == busy)
        return;
    if (busy)
        qApp->installEventFilter(this);
    else
        qApp->removeEventFilter(this);
}

/// While the hero is busy, a click anywhere only stops it.
bool PlayView::eventFilter(QObject* watched, QEvent* event) {
    const bool press = event->type() == QEvent::MouseButtonPress;
    const auto* const widget = press && watchingClicks_ ? qobject_cast<QWidget*>(watched) : nullptr;
    if (widget == nullptr || widget->window() != window())
        return false;
    Q_EMIT interrupted();
    return isAncestorOf(widget);
}

} // namespace yendor
