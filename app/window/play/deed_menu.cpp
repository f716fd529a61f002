#include "app/window/play/deed_menu.h"

#include "editor/base/qt_text.h"
#include "editor/canvas/cell_card.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QWidgetAction>

namespace yendor {
namespace {

constexpr int headWidth = 270;
constexpr int headIndent = 14;

} // namespace

DeedMenu::DeedMenu(const QString& title, const Details& details, const std::vector<Deed>& deeds,
                   const Keymap& keymap, QWidget* parent)
    : QMenu(parent) {
    setObjectName("deeds");
    setAccessibleName(title);
    setAttribute(Qt::WA_DeleteOnClose);
    // The click that dismisses it must not also walk the hero somewhere.
    setAttribute(Qt::WA_NoMouseReplay);
    Details head = details;
    for (const Deed& deed : deeds) {
        if (!deed.whyNot.empty())
            head.push_back({deed.whyNot, Tone::Notable});
    }
    addHead(title, head);
    for (const Deed& deed : deeds) {
        const bool steps = wordOf(deed.order.action).keyPerDirection;
        const QString keys =
            toQt(keymap.keysFor({deed.order.action, steps ? deed.order.direction : Direction::None}));
        QAction* const entry =
            addAction(withoutMnemonics(translated(deed.label)) + '\t' + withoutMnemonics(keys));
        entry->setData(keys);
        entry->setEnabled(deed.whyNot.empty());
        connect(entry, &QAction::triggered, this, [this, order = deed.order] { Q_EMIT chosen(order); });
    }
}

void DeedMenu::addHead(const QString& title, const Details& details) {
    auto* const head = new QWidget;
    auto* const column = new QVBoxLayout(head);
    column->setContentsMargins(theme::scaled(headIndent), 6, theme::scaled(headIndent), 4);
    column->setSpacing(3);
    const auto add = [&](const QString& text, const QFont& font, theme::Paint paint) {
        QLabel* const label = theme::label(text, font, paint);
        label->setWordWrap(true);
        column->addWidget(label);
    };
    add(title, theme::font(13, QFont::Bold), theme::text);
    QStringList spoken;
    for (const TonedLine& line : details) {
        spoken << translated(line.text);
        add(spoken.back(), theme::font(12), paintOf(line.tone));
    }
    setAccessibleDescription(spoken.join(' '));
    head->ensurePolished();
    const int width = theme::scaled(headWidth);
    head->setFixedSize(width, column->heightForWidth(width));
    auto* const entry = new QWidgetAction(this);
    entry->setDefaultWidget(head);
    entry->setText(withoutMnemonics(title));
    // That would grey its text, and the arrows must pass over it.
    entry->setEnabled(false);
    head->setEnabled(true);
    addAction(entry);
    addSeparator();
}

void DeedMenu::openBeside(QRect box) {
    const QWidget* const frame = parentWidget()->window();
    const QRect room(frame->mapToGlobal(QPoint()), frame->size());
    const QSize size = sizeHint();
    const bool toTheLeft = box.left() - room.left() > room.right() - box.right();
    QPoint corner(toTheLeft ? box.left() - size.width() : box.right() + 1, box.top());
    // That of a list's row goes over the list, and leaves the map in view.
    if (box.width() > 4 * box.height())
        corner = {std::max(room.left(), box.right() - size.width()),
                  box.bottom() + size.height() <= room.bottom() ? box.bottom() + 1
                                                                : box.top() - size.height()};
    popup({corner.x(), std::max(room.top(), std::min(corner.y(), room.bottom() - size.height()))});
    const QList<QAction*> entries = actions();
    const auto first = std::ranges::find_if(
        entries, [](const QAction* entry) { return entry->isEnabled() && !entry->isSeparator(); });
    if (first != entries.end())
        setActiveAction(*first);
}

void DeedMenu::keyPressEvent(QKeyEvent* event) {
    // The Enter that opened it may still be down.
    if (event->isAutoRepeat() && event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        return;
    const QString typed = event->text();
    if (typed.isEmpty() || !typed.front().isPrint()) {
        QMenu::keyPressEvent(event);
        return;
    }
    for (QAction* const entry : actions()) {
        if (entry->isEnabled() && entry->data() == typed) {
            close();
            entry->trigger();
            return;
        }
    }
}

} // namespace yendor
