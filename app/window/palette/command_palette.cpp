#include "app/window/palette/command_palette.h"

#include "app/window/keys/keyboard.h"
#include "app/window/main_window.h"
#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPainter>
#include <QStyledItemDelegate>

namespace yendor {
namespace {

constexpr int usualWidth = 560;
constexpr int rowHeight = 27;
constexpr int mostRowsShown = 8;
constexpr int padding = 8;
constexpr int kindRole = Qt::UserRole;
constexpr int keysRole = Qt::UserRole + 1;
constexpr int dimRole = Qt::UserRole + 2;

class FindingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {1, theme::scaled(rowHeight)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (option.state.testFlag(QStyle::State_Selected))
            theme::drawBox(*painter, option.rect, theme::chosen(), theme::accent);
        else if (option.state.testFlag(QStyle::State_MouseOver))
            theme::drawBox(*painter, option.rect, theme::panel, theme::panel);
        const bool dim = index.data(dimRole).toBool();
        QFont titleFont = theme::font();
        titleFont.setItalic(dim);
        QRect line = option.rect.adjusted(padding, 0, -padding, 0);
        const int keys =
            theme::drawLine(*painter, line, index.data(keysRole).toString(), theme::font(12, QFont::Bold),
                            dim ? theme::muted : theme::accent, Qt::AlignRight);
        line.adjust(0, 0, -keys - padding, 0);
        const int title = theme::drawLine(*painter, line, index.data().toString(), titleFont,
                                          dim ? theme::muted : theme::text);
        theme::drawLine(*painter, line.adjusted(title + 2 * padding, 0, 0, 0),
                        index.data(kindRole).toString(), theme::font(12), theme::muted);
    }
};

/// Some menus settle what they hold only as they open.
void prepare(QMenu& menu) {
    Q_EMIT menu.aboutToShow();
    for (const QAction* const entry : menu.actions()) {
        if (QMenu* const inner = entry->menu())
            prepare(*inner);
    }
}

std::vector<MenuEntry> usableEntries(const MainWindow& window) {
    for (const QAction* const title : window.menuBar()->actions())
        prepare(*title->menu());
    std::vector<MenuEntry> entries = window.menuEntries();
    std::erase_if(entries,
                  [](const MenuEntry& entry) { return entry.action->objectName() == "findAnything"; });
    // What this tab is for comes before what every tab has.
    const auto isOwn = [](const MenuEntry& entry) { return entry.scope != windowScope; };
    std::ranges::rotate(entries, std::ranges::find_if(entries, isOwn));
    return entries;
}

bool isUsable(const Finding& finding) {
    return finding.place || (finding.action && finding.action->isEnabled());
}

} // namespace

void CommandPalette::toggle(MainWindow& window) {
    for (CommandPalette* const open : window.findChildren<CommandPalette*>(Qt::FindDirectChildrenOnly)) {
        if (!open->left_)
            return open->leave();
    }
    auto* const palette = new CommandPalette(window);
    palette->show();
    palette->query_->setFocus();
}

CommandPalette::CommandPalette(MainWindow& window)
    : QFrame(&window), window_(&window), before_(window.focusWidget()),
      index_(usableEntries(window), window.shownPack()), query_(new QLineEdit), list_(new QListWidget),
      help_(theme::label({}, theme::font(12), theme::muted)) {
    setObjectName("commandPalette");
    setAccessibleName(tr("Command palette"));
    theme::style(this,
                 "#commandPalette { background: @raised; border: 1px solid @faint; border-radius: 8px; }");
    query_->setObjectName("paletteQuery");
    query_->setAccessibleName(tr("Find an action, a monster, an item or a rule"));
    query_->setPlaceholderText(query_->accessibleName());
    query_->setContextMenuPolicy(Qt::NoContextMenu);
    list_->setObjectName("paletteFindings");
    list_->setAccessibleName(tr("What has been found"));
    list_->setItemDelegate(new FindingDelegate(list_));
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->viewport()->setAttribute(Qt::WA_Hover);
    help_->setObjectName("paletteHelp");
    help_->setWordWrap(true);
    theme::pad(help_, {padding, 0, padding, 0});
    // A click on any part of it leaves the keyboard in the line.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(query_);

    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(padding, padding, padding, padding);
    column->addWidget(query_);
    column->addWidget(list_);
    column->addWidget(help_);

    connect(query_, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(list_, &QListWidget::currentRowChanged, this, &CommandPalette::explain);
    connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(&window, &MainWindow::menusShown, this, &CommandPalette::leave);
    query_->installEventFilter(this);
    window.installEventFilter(this);
    search();
}

bool CommandPalette::eventFilter(QObject* watched, QEvent* event) {
    if (watched == window_) {
        if (event->type() == QEvent::Resize)
            place();
        return false;
    }
    if (const auto* const focus = dynamic_cast<QFocusEvent*>(event);
        focus != nullptr && focus->lostFocus() && focus->reason() != Qt::ActiveWindowFocusReason) {
        before_.clear();
        leave();
    }
    const auto* const press = dynamic_cast<QKeyEvent*>(event);
    if (press != nullptr && event->type() == QEvent::ShortcutOverride &&
        (press->key() == Qt::Key_Escape || confirms(*press))) {
        event->accept();
        return true;
    }
    return press != nullptr && event->type() == QEvent::KeyPress && steer(*press);
}

bool CommandPalette::steer(const QKeyEvent& press) {
    const int count = list_->count();
    const int row = list_->currentRow();
    switch (press.key()) {
    case Qt::Key_Escape: leave(); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: choose(press.isAutoRepeat() ? -1 : row); break;
    case Qt::Key_Tab:
    case Qt::Key_Down: list_->setCurrentRow(row + 1 < count ? row + 1 : 0); break;
    case Qt::Key_Backtab:
    case Qt::Key_Up: list_->setCurrentRow(row > 0 ? row - 1 : count - 1); break;
    case Qt::Key_PageDown: list_->setCurrentRow(std::min(row + mostRowsShown, count - 1)); break;
    case Qt::Key_PageUp: list_->setCurrentRow(std::max(row - mostRowsShown, 0)); break;
    default: return false;
    }
    return true;
}

void CommandPalette::search() {
    {
        const QSignalBlocker quietly(list_);
        list_->clear();
        findings_ = index_.find(query_->text());
        for (const Finding& finding : findings_) {
            auto* const item = new QListWidgetItem(finding.title);
            item->setData(kindRole, finding.kind);
            item->setData(keysRole, finding.keys);
            item->setData(dimRole, !isUsable(finding));
            item->setData(Qt::AccessibleTextRole,
                          QStringList{finding.title, finding.kind, finding.keys}.join(", "));
            list_->addItem(item);
        }
        list_->setCurrentRow(0);
    }
    list_->setVisible(!findings_.empty());
    list_->setFixedHeight(std::min(list_->count(), mostRowsShown) * theme::scaled(rowHeight) +
                          2 * list_->frameWidth());
    explain();
}

void CommandPalette::explain() {
    const QListWidgetItem* const item = list_->currentItem();
    QString help = tr("Nothing has such a name.");
    if (item != nullptr) {
        const Finding& finding = findings_.at(static_cast<std::size_t>(list_->currentRow()));
        help = finding.help;
        if (help.isEmpty())
            help = finding.place ? tr("Enter opens it in the editor.")
                                 : tr("Enter does it, and Escape goes back.");
        if (!isUsable(finding))
            help = tr("This cannot be done now.");
    }
    help_->setText(help);
    place();
    if (readerActive())
        announce(query_, item != nullptr ? item->data(Qt::AccessibleTextRole).toString() : help);
}

void CommandPalette::place() {
    const int width = std::min(theme::scaled(usualWidth), window_->width() - 2 * theme::margin);
    layout()->invalidate();
    setGeometry((window_->width() - width) / 2, window_->menuBar()->height() + 2, width,
                layout()->totalHeightForWidth(width));
}

void CommandPalette::choose(int row) {
    if (row < 0 || !isUsable(findings_.at(static_cast<std::size_t>(row))))
        return;
    const Finding& finding = findings_.at(static_cast<std::size_t>(row));
    PaletteIndex::remember(finding);
    leave();
    if (finding.place)
        reveal(*finding.place);
    else
        finding.action->trigger();
}

/// The editors keep a pack that is being worked on, which need not be the one that was searched.
void CommandPalette::reveal(Place place) {
    const Pack& searched = *index_.pack();
    const TableSchema& table = schemaOf(place.table);
    PackDocument& document = window_->documentInView();
    if (!document.isOpen())
        return;
    if (const std::optional<std::size_t> row =
            table.single() ? std::nullopt : table.rowWithId(searched, place.row)) {
        const std::string name = table.fullNameAt(searched, *row);
        const std::vector<std::size_t> namesakes = table.rowsNamed(document.pack(), name);
        if (namesakes.empty()) {
            window_->notices().post(
                "paletteMiss",
                {Notice::Kind::News, tr("The editors have “%1” open, which has no “%2”.")
                                         .arg(window_->workshop().keeper().name(), nameText(name))});
            return;
        }
        if (std::ranges::count(namesakes, table.rowWithId(document.pack(), place.row)) == 0)
            place.row = table.idAt(document.pack(), namesakes.front());
    }
    document.reveal(place);
}

void CommandPalette::leave() {
    if (std::exchange(left_, true))
        return;
    if (before_ && query_->hasFocus())
        before_->setFocus();
    hide();
    deleteLater();
}

} // namespace yendor
