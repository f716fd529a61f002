// The Keys page of the settings.
#include "app/window/keys/key_table.h"
#include "app/window/keys/keyboard.h"
#include "app/window/main_window.h"
#include "app/window/play/game_menus.h"
#include "app/window/play/game_page.h"
#include "app/window/settings/settings_pages.h"
#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/base/setting.h"
#include "editor/frame/panels.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>
#include <QTreeWidget>

namespace yendor {
namespace {

constexpr int rowRole = Qt::UserRole;
constexpr int roomyHeight = 440;
constexpr std::array presetTitles{QT_TR_NOOP("Classic"), QT_TR_NOOP("Arrows"), QT_TR_NOOP("Laptop")};

/// The menus that a game of the pack would have, so that their keys are known before one is begun.
void listGameMenus(std::vector<MenuEntry>& entries, const std::shared_ptr<const Pack>& pack,
                   const Shelf& shelf) {
    try {
        const GamePage sample(Session::begin(pack, {}, {}, {GameMark::Practice}), shelf, Stakes::Trial);
        for (const QMenu* const menu : sample.menus())
            listEntries(entries, *menu, playScope);
        std::erase_if(entries, [](const MenuEntry& entry) { return meaningOf(*entry.action); });
    } catch (const Error&) {
        // A pack that cannot be played has no such menus.
        return;
    }
}

KeyTable tableFor(const MainWindow& window) {
    const std::shared_ptr<const Pack> pack = window.shownPack();
    std::vector<MenuEntry> entries = window.menuEntries();
    std::erase_if(entries, [](const MenuEntry& entry) { return meaningOf(*entry.action); });
    if (pack && window.gameInFront() == nullptr && window.isPlaying())
        listGameMenus(entries, pack, window.shelf());
    return {pack, std::move(entries)};
}

class KeySettings : public QWidget {
public:
    KeySettings();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { makeRoom(); }
    void hideEvent(QHideEvent* /*event*/) override { settle(); }
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Waiting : std::uint8_t { Nothing, ForKey, ForAnotherKey, ForConsent };

    void buildList();
    QWidget* buildButtons();
    void rebuild();
    void showKeys();
    void filter();
    /// Null on a heading.
    const KeyTable::Row* current() const;
    bool listKey(const QKeyEvent& press);
    void listen(Waiting waiting);
    void hear(const QKeyEvent& press);
    void ask(const QString& question, const QString& answer, std::function<void()> act);
    void consent();
    /// Ends any question, and tells how things stand with the current row.
    void settle();
    void say(const QString& text, theme::Paint paint);
    void makeRoom();
    void change(void (KeyTable::*act)(const KeyTable::Row&));

    KeyTable table_{nullptr, {}};
    QComboBox* preset_ = new QComboBox;
    QLabel* presetHelp_ = theme::label({}, theme::font(12), theme::muted);
    QLineEdit* filter_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;
    QLabel* message_ = theme::label({}, theme::font(), theme::muted);
    QList<QPushButton*> rowButtons_;
    QPushButton* resetAll_ = nullptr;
    QPushButton* agree_ = nullptr;
    QPushButton* cancel_ = nullptr;
    Waiting waiting_ = Waiting::Nothing;
    bool hinting_ = false; ///< The message is only the usual hint.
    std::function<void()> onConsent_;
    QMetaObject::Connection following_;
};

KeySettings::KeySettings() {
    setObjectName("keySettings");
    preset_->setObjectName("keyPreset");
    for (const char* const title : presetTitles)
        preset_->addItem(yendor::tr(title));
    connect(preset_, &QComboBox::activated, this,
            [this](int index) { table_.setPreset(static_cast<KeyPreset>(index)); });
    QLabel* const presetLabel = theme::label(tr("Preset"), theme::font(), theme::text);
    presetLabel->setBuddy(preset_);
    presetHelp_->setWordWrap(true);

    filter_->setObjectName("keyFilter");
    filter_->setAccessibleName(tr("Find an action or a key"));
    filter_->setPlaceholderText(filter_->accessibleName());
    filter_->installEventFilter(this);
    connect(filter_, &QLineEdit::textChanged, this, &KeySettings::filter);
    setFocusProxy(filter_);
    buildList();

    message_->setObjectName("keyMessage");
    message_->setWordWrap(true);
    message_->setAlignment(Qt::AlignTop);
    theme::leastHeight(message_, 48);

    auto* const presetRow = new QHBoxLayout;
    presetRow->addWidget(presetLabel);
    presetRow->addWidget(preset_, 1);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(theme::margin, 12, theme::margin, 12);
    column->addLayout(presetRow);
    column->addWidget(presetHelp_);
    column->addWidget(filter_);
    column->addWidget(list_, 1);
    column->addWidget(message_);
    column->addWidget(buildButtons());
    // Later, since the change may be this table's own.
    whenSettingsChange(this, [this] { QTimer::singleShot(0, this, &KeySettings::showKeys); });
}

void KeySettings::buildList() {
    list_->setObjectName("keyTable");
    list_->setAccessibleName(tr("Actions and their keys"));
    list_->setHeaderLabels({tr("Action"), tr("Keys")});
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setAllColumnsShowFocus(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    theme::follow(list_, [this] { list_->header()->resizeSection(1, theme::scaled(124)); });
    theme::style(list_, "QTreeView::item { padding: 3px 4px; }");
    list_->installEventFilter(this);
    connect(list_, &QTreeWidget::currentItemChanged, this, &KeySettings::settle);
    connect(list_, &QTreeWidget::itemDoubleClicked, this, [this] { listen(Waiting::ForKey); });
}

QWidget* KeySettings::buildButtons() {
    auto* const buttons = new QWidget;
    buttons->setLayout(flowLayout(6));
    buttons->layout()->setContentsMargins({});
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& act) {
        QPushButton* const button = theme::button(name, text, false);
        theme::makeCompact(button, 10);
        connect(button, &QPushButton::clicked, this, act);
        buttons->layout()->addWidget(button);
        return button;
    };
    rowButtons_ = {add("changeKey", tr("Change"), [this] { listen(Waiting::ForKey); }),
                   add("addKey", tr("Add"), [this] { listen(Waiting::ForAnotherKey); }),
                   add("removeKeys", tr("Remove"), [this] { change(&KeyTable::unbind); }),
                   add("resetKey", tr("Reset"), [this] { change(&KeyTable::reset); })};
    resetAll_ = add("resetKeys", tr("Reset all"), [this] {
        ask(tr("Put every key back as the preset has it?"), tr("Reset all"), [this] { table_.resetAll(); });
    });
    agree_ = add("agreeToKey", {}, [this] { consent(); });
    theme::setPrimary(agree_, true);
    cancel_ = add("cancelKey", tr("Cancel"), [this] {
        list_->setFocus();
        settle();
    });
    // A click on either must not first end the question by moving the keyboard.
    for (QPushButton* const button : {agree_, cancel_})
        button->setFocusPolicy(Qt::TabFocus);
    return buttons;
}

void KeySettings::showEvent(QShowEvent* /*event*/) {
    if (const auto* const owner = qobject_cast<MainWindow*>(window()); owner != nullptr && !following_)
        following_ = connect(owner, &MainWindow::menusShown, this, &KeySettings::rebuild);
    rebuild();
}

void KeySettings::rebuild() {
    const auto* const owner = qobject_cast<MainWindow*>(window());
    if (owner == nullptr || !isVisible())
        return;
    const QString chosen = current() != nullptr ? current()->id : QString();
    list_->clear();
    table_ = tableFor(*owner);
    QString group;
    for (int index = 0; const KeyTable::Row& row : table_.rows()) {
        if (std::exchange(group, row.group) != row.group) {
            auto* const heading = new QTreeWidgetItem(list_, QStringList{group});
            heading->setFlags(Qt::NoItemFlags);
            heading->setFirstColumnSpanned(true);
        }
        auto* const item = new QTreeWidgetItem(list_, QStringList{row.title});
        item->setData(0, rowRole, index++);
        item->setToolTip(0, plainToolTip(row.title));
        if (row.id == chosen)
            list_->setCurrentItem(item);
    }
    showKeys();
    filter();
}

void KeySettings::showKeys() {
    if (!isVisible())
        return;
    table_.reload();
    preset_->setCurrentIndex(static_cast<int>(table_.preset()));
    presetHelp_->setText(translated(wordOf(table_.preset()).help));
    for (QTreeWidgetItemIterator each(list_); *each != nullptr; ++each) {
        QTreeWidgetItem& item = **each;
        if (!item.data(0, rowRole).isValid()) {
            item.setFont(0, theme::headingFont());
            item.setForeground(0, theme::muted.color());
            continue;
        }
        const KeyTable::Row& row = table_.rows().at(item.data(0, rowRole).toUInt());
        const QString conflict = table_.conflictOf(row);
        const QString keys = table_.keyNames(row).join("   ");
        item.setText(1, (conflict.isEmpty() ? "" : "⚠ ") + (keys.isEmpty() ? "–" : keys));
        item.setToolTip(1, plainToolTip((keys + '\n' + conflict).trimmed()));
        item.setForeground(1, (conflict.isEmpty() ? theme::accent : theme::red).color());
        for (const int column : {0, 1})
            item.setFont(column, theme::font(13, table_.isChanged(row) ? QFont::Bold : QFont::Normal));
    }
    if (waiting_ == Waiting::Nothing)
        settle();
}

/// One character is taken for a key, and more for part of a name or of a key's.
void KeySettings::filter() {
    const QString wanted = filter_->text().trimmed();
    QTreeWidgetItem* heading = nullptr;
    QTreeWidgetItem* first = nullptr;
    for (QTreeWidgetItemIterator each(list_); *each != nullptr; ++each) {
        QTreeWidgetItem* const item = *each;
        if (!item->data(0, rowRole).isValid()) {
            heading = item;
            heading->setHidden(true);
            continue;
        }
        const QStringList words{item->text(0), item->text(1), heading->text(0)};
        const bool fits = wanted.size() == 1 ? item->text(1).split(' ').contains(wanted)
                                             : words.join('\n').contains(wanted, Qt::CaseInsensitive);
        item->setHidden(!fits);
        heading->setHidden(heading->isHidden() && !fits);
        first = first == nullptr && fits ? item : first;
    }
    if (list_->currentItem() == nullptr || list_->currentItem()->isHidden() || filter_->hasFocus())
        list_->setCurrentItem(first);
    settle();
}

const KeyTable::Row* KeySettings::current() const {
    const QTreeWidgetItem* const item = list_->currentItem();
    const QVariant index = item != nullptr ? item->data(0, rowRole) : QVariant();
    return index.isValid() ? &table_.rows().at(index.toUInt()) : nullptr;
}

bool KeySettings::eventFilter(QObject* watched, QEvent* event) {
    const bool listening = waiting_ == Waiting::ForKey || waiting_ == Waiting::ForAnotherKey;
    if (watched == list_ && listening && event->type() == QEvent::FocusOut)
        settle();
    const auto* const press = dynamic_cast<QKeyEvent*>(event);
    if (press == nullptr || event->type() == QEvent::KeyRelease)
        return false;
    if (event->type() == QEvent::ShortcutOverride) {
        const bool ours = listening || press->key() == Qt::Key_Delete || confirms(*press);
        event->setAccepted(ours);
        return ours;
    }
    if (watched == list_)
        return listKey(*press);
    if (press->key() != Qt::Key_Down && !confirms(*press))
        return false;
    list_->setFocus();
    return true;
}

bool KeySettings::listKey(const QKeyEvent& press) {
    if (waiting_ == Waiting::ForKey || waiting_ == Waiting::ForAnotherKey)
        hear(press);
    else if (confirms(press) && waiting_ == Waiting::ForConsent)
        consent();
    else if (confirms(press))
        listen(press.modifiers().testFlag(Qt::ShiftModifier) ? Waiting::ForAnotherKey : Waiting::ForKey);
    else if (press.key() == Qt::Key_Delete)
        change(&KeyTable::unbind);
    else if (press.key() == Qt::Key_Backspace)
        change(&KeyTable::reset);
    else
        return false;
    return true;
}

/// Escape answers a question before it closes the settings.
void KeySettings::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && waiting_ != Waiting::Nothing)
        cancel_->click();
    else
        event->ignore();
}

void KeySettings::listen(Waiting waiting) {
    const KeyTable::Row* const row = current();
    if (row == nullptr)
        return;
    list_->setFocus();
    ask(tr("Press the key for “%1”. Escape cancels.").arg(row->title), {}, {});
    waiting_ = waiting;
}

void KeySettings::hear(const QKeyEvent& press) {
    const std::optional<Keystroke> stroke = keystrokeOf(press);
    const KeyTable::Row* const row = current();
    if (!stroke || press.isAutoRepeat())
        return;
    if (press.key() == Qt::Key_Escape || row == nullptr)
        return settle();
    if (const QString objection = KeyTable::objectionTo(*row, *stroke); !objection.isEmpty())
        return say(objection, theme::red);
    const bool adding = waiting_ == Waiting::ForAnotherKey;
    onConsent_ = [this, row, adding, key = *stroke] { table_.bind(*row, key, adding); };
    const QString name = keyText(*stroke);
    const std::vector<const KeyTable::Row*> holders = table_.holdersOf(*row, *stroke);
    const bool digit = row->meaning && name.size() == 1 && name[0].isDigit();
    if (!holders.empty())
        ask(tr("%1 is the key for “%2”. Enter gives it to “%3”, and Escape leaves it.")
                .arg(name, holders.front()->title, row->title),
            tr("Take it over"), onConsent_);
    else if (digit)
        ask(tr("%1 is typed in counts. Enter gives it to “%2”, and Escape leaves it.").arg(name, row->title),
            tr("Take it over"), onConsent_);
    else
        consent();
}

void KeySettings::ask(const QString& question, const QString& answer, std::function<void()> act) {
    list_->setFocus();
    waiting_ = Waiting::ForConsent;
    onConsent_ = std::move(act);
    for (QPushButton* const button : rowButtons_ + QList{resetAll_})
        button->hide();
    agree_->setText(answer);
    agree_->setVisible(!answer.isEmpty());
    cancel_->show();
    say(question, theme::accent);
}

void KeySettings::consent() {
    list_->setFocus();
    std::exchange(onConsent_, {})();
    waiting_ = Waiting::Nothing;
    showKeys();
}

void KeySettings::change(void (KeyTable::*act)(const KeyTable::Row&)) {
    list_->setFocus();
    if (const KeyTable::Row* const row = current())
        (table_.*act)(*row);
    waiting_ = Waiting::Nothing;
    showKeys();
}

void KeySettings::settle() {
    waiting_ = Waiting::Nothing;
    const KeyTable::Row* const row = current();
    agree_->hide();
    cancel_->hide();
    for (QPushButton* const button : std::as_const(rowButtons_)) {
        button->setEnabled(row != nullptr);
        button->show();
    }
    rowButtons_.back()->setEnabled(row != nullptr && table_.isChanged(*row));
    resetAll_->setEnabled(table_.anyChanged());
    resetAll_->show();
    if (row == nullptr)
        return say(tr("Nothing has such a name or key."), theme::muted);
    if (const QString conflict = table_.conflictOf(*row); !conflict.isEmpty())
        return say(conflict, theme::red);
    say(tr("Enter changes the key, Shift+Enter adds one, Delete removes them and Backspace resets them."),
        theme::muted);
}

/// In a low window the list matters more than the explanations.
void KeySettings::makeRoom() {
    const bool low = height() < theme::scaled(roomyHeight);
    presetHelp_->setHidden(low);
    message_->setHidden(low && hinting_);
}

void KeySettings::say(const QString& text, theme::Paint paint) {
    if (text == message_->text())
        return;
    message_->setText(text);
    theme::tint(message_, paint);
    hinting_ = paint == theme::muted && current() != nullptr;
    makeRoom();
    if (paint != theme::muted)
        announce(message_, text);
}

} // namespace

QWidget* makeKeySettings() {
    return new KeySettings;
}

} // namespace yendor
