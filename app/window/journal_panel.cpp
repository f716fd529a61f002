#include "app/window/journal_panel.h"

#include "app/window/row_list.h"
#include "editor/canvas/theme.h"
#include "editor/qt_text.h"
#include "engine/store/session.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>

namespace yendor {
namespace {

constexpr int glyphWidth = 24;
constexpr int titleHeight = 22;
constexpr int entryGap = 10;
constexpr int tabsInRow = 3;

QFont titleFont() {
    return theme::font(13, QFont::Bold);
}

int heightOf(const QString& text, const QFont& font, int width) {
    const QRect room(0, 0, width, QWIDGETSIZE_MAX);
    return text.isEmpty() ? 0 : QFontMetrics(font).boundingRect(room, Qt::TextWordWrap, text).height();
}

} // namespace

/// Entries one under another, each a title over its wrapped text.
class JournalPages : public ScrollingPanel {
public:
    /// `ifNone` is shown in place of an empty list.
    void setEntries(std::vector<JournalEntry> entries, const QString& ifNone) {
        if (entries == entries_ && ifNone == ifNone_)
            return;
        entries_ = std::move(entries);
        ifNone_ = ifNone;
        layOut();
    }

    const std::vector<JournalEntry>& entries() const { return entries_; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { layOut(); }

    void paintEvent(QPaintEvent* event) override {
        QPainter painter(viewport());
        painter.fillRect(event->rect(), theme::panel);
        if (entries_.empty()) {
            painter.setFont(theme::font());
            painter.setPen(theme::muted);
            painter.drawText(viewport()->rect().adjusted(theme::margin, 4, -theme::margin, 0),
                             Qt::TextWordWrap, ifNone_);
        }
        const int scrolled = verticalScrollBar()->value();
        painter.translate(0, -scrolled);
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            const auto& [title, text] = boxes_[index];
            if (event->rect().translated(0, scrolled).intersects(title | text))
                paintEntry(painter, entries_[index], title, text);
        }
    }

private:
    static void paintEntry(QPainter& painter, const JournalEntry& entry, QRect title, QRect text) {
        const QRect line(theme::margin, title.top() - 3, text.right() + 1 - theme::margin, titleHeight);
        if (entry.glyph != 0)
            theme::drawLine(painter, line, toQt(entry.glyph), theme::glyphFont(15),
                            theme::colorOf(entry.color));
        theme::drawLine(painter, line.adjusted(title.right() - line.left(), 0, 0, 0), toQt(entry.note),
                        theme::font(12), theme::muted, Qt::AlignRight);
        painter.setFont(titleFont());
        painter.setPen(entry.chapter == Chapter::Goal ? theme::accent : theme::text);
        painter.drawText(title, Qt::TextWordWrap, toQt(entry.title));
        painter.setFont(theme::font());
        painter.setPen(theme::mix(theme::muted, theme::text, 0.45F));
        painter.drawText(text, Qt::TextWordWrap, toQt(entry.text));
    }

    void layOut() {
        boxes_.clear();
        int top = entryGap / 2;
        for (const JournalEntry& entry : entries_) {
            const int left = theme::margin + (entry.chapter == Chapter::Goal ? 0 : glyphWidth);
            // The margin leaves room for the scroll bar, so its coming and going rewraps nothing.
            const int room = width() - theme::margin - left;
            const int note = QFontMetrics(theme::font(12)).horizontalAdvance(toQt(entry.note));
            const int beside = room - (note > 0 ? std::min(note + entryGap, room / 2) : 0);
            const QRect title(left, top, beside, heightOf(toQt(entry.title), titleFont(), beside));
            const QRect text(left, title.bottom() + 4, room, heightOf(toQt(entry.text), theme::font(), room));
            boxes_.emplace_back(title, text);
            top = text.top() + text.height() + entryGap;
        }
        verticalScrollBar()->setRange(0, std::max(0, top - viewport()->height()));
        verticalScrollBar()->setSingleStep(titleHeight);
        verticalScrollBar()->setPageStep(std::max(titleHeight, viewport()->height() - titleHeight));
        viewport()->update();
    }

    std::vector<JournalEntry> entries_;
    std::vector<std::pair<QRect, QRect>> boxes_; ///< Of each one's title and text.
    QString ifNone_;
};

JournalPanel::JournalPanel()
    : tabs_(new QButtonGroup(this)), search_(new QLineEdit), pages_(new JournalPages) {
    setObjectName("journal");
    auto* head = new QGridLayout;
    head->setContentsMargins(theme::margin, 2, theme::margin, 8);
    head->setSpacing(5);
    for (const auto& word : words<Chapter>) {
        const auto index = static_cast<int>(word.value);
        const QString name = toQt(capitalized(std::string(word.name)));
        QPushButton* const tab = theme::button("journal" + name, name, false);
        tab->setFocusPolicy(Qt::NoFocus);
        tab->setFixedHeight(theme::controlHeight);
        tab->setStyleSheet("padding: 0 4px");
        tabs_->addButton(tab, index);
        head->addWidget(tab, index / tabsInRow, index % tabsInRow);
    }
    search_->setObjectName("journalSearch");
    search_->setAccessibleName("Search the journal");
    search_->setPlaceholderText("Search (Ctrl+F)");
    search_->setFocusPolicy(Qt::ClickFocus);
    search_->installEventFilter(this);
    head->addWidget(search_, head->rowCount(), 0, 1, tabsInRow);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(pages_, 1);
    connect(tabs_, &QButtonGroup::idClicked, this, [this](int index) { open(static_cast<Chapter>(index)); });
    connect(search_, &QLineEdit::textChanged, this, [this] {
        refill();
        pages_->verticalScrollBar()->setValue(0);
    });
}

QString JournalPanel::title() const {
    return tr("Journal  ·  Alt+← → turns, Esc closes");
}

void JournalPanel::present(const Session& session) {
    std::vector<JournalEntry> entries = session.view().journal();
    if (entries == entries_)
        return;
    entries_ = std::move(entries);
    refill();
}

void JournalPanel::turn(int chapters) {
    constexpr auto count = static_cast<int>(words<Chapter>.size());
    open(static_cast<Chapter>(((static_cast<int>(chapter_) + chapters) % count + count) % count));
}

void JournalPanel::beginSearch() {
    search_->setFocus();
    search_->selectAll();
}

void JournalPanel::scrollPages(int pages) {
    QScrollBar* const bar = pages_->verticalScrollBar();
    bar->setValue(bar->value() + pages * bar->pageStep());
}

const std::vector<JournalEntry>& JournalPanel::entries() const {
    return pages_->entries();
}

void JournalPanel::open(Chapter chapter) {
    chapter_ = chapter;
    search_->clear();
    refill();
    pages_->verticalScrollBar()->setValue(0);
    if (search_->hasFocus())
        Q_EMIT keyboardFreed();
}

void JournalPanel::refill() {
    const std::string sought = search_->text().simplified().toStdString();
    std::vector<JournalEntry> shown;
    std::ranges::copy_if(entries_, std::back_inserter(shown), [&](const JournalEntry& entry) {
        return sought.empty() ? entry.chapter == chapter_ : entry.mentions(sought);
    });
    pages_->setEntries(std::move(shown),
                       sought.empty() ? toQt(wordOf(chapter_).help) : "Nothing mentions that.");
    for (QAbstractButton* const tab : tabs_->buttons()) {
        theme::setPrimary(qobject_cast<QPushButton*>(tab),
                          sought.empty() && tabs_->id(tab) == static_cast<int>(chapter_));
    }
}

/// No key that is typed in the search box may reach the game, which is its ancestor.
bool JournalPanel::eventFilter(QObject* watched, QEvent* event) {
    auto* const press = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (press == nullptr)
        return QWidget::eventFilter(watched, event);
    if (press->key() == Qt::Key_Escape)
        search_->clear();
    if (press->key() == Qt::Key_Escape || press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter)
        Q_EMIT keyboardFreed();
    else if (press->key() == Qt::Key_Up || press->key() == Qt::Key_Down)
        scrollPages(press->key() == Qt::Key_Up ? -1 : 1);
    else
        watched->event(press);
    press->accept();
    return true;
}

} // namespace yendor
