#include "app/window/docks/entry_panel.h"

#include "app/window/docks/scrolling_panel.h"
#include "editor/base/accessible.h"
#include "editor/base/menu_keys.h"
#include "editor/base/qt_text.h"
#include "editor/frame/panels.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPaintEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace yendor {
namespace {

// Each is a length before it is scaled.
constexpr int entryGlyphWidth = 24;
constexpr int titleHeight = 22;
constexpr int entryGap = 10;

QFont titleFont() {
    return theme::font(13, QFont::Bold);
}

int heightOf(const QString& text, const QFont& font, int width) {
    const QRect room(0, 0, width, QWIDGETSIZE_MAX);
    return text.isEmpty() ? 0 : QFontMetrics(font).boundingRect(room, Qt::TextWordWrap, text).height();
}

JournalEntry inUsersLanguage(JournalEntry entry) {
    for (std::string* const part : {&entry.title, &entry.note, &entry.warning, &entry.text}) {
        QStringList lines;
        for (const std::string_view line : split(*part, '\n'))
            lines << translated(line);
        *part = lines.join('\n').toStdString();
    }
    return entry;
}

} // namespace

/// Entries one under another, each a title over its wrapped text.
class EntryPages : public ScrollingPanel {
public:
    EntryPages() {
        theme::follow(this, [this] {
            heights_.clear();
            layOut();
        });
        expose(this, {.role = QAccessible::List,
                      .count = [this] { return static_cast<int>(entries_.size()); },
                      .part = [this](int index) { return spokenPart(static_cast<std::size_t>(index)); },
                      .description = [this] { return entries_.empty() ? ifNone_ : QString(); }});
    }

    /// `ifNone` is shown in place of an empty list.
    void setEntries(std::vector<JournalEntry> entries, const QString& ifNone) {
        if (entries == entries_ && ifNone == ifNone_)
            return;
        entries_ = std::move(entries);
        ifNone_ = ifNone;
        layOut();
    }

    /// Picks out a monster's entry, and keeps it at the top until the list is scrolled. With none, goes to
    /// the top.
    void goTo(MonsterId monster) {
        chosen_ = monster;
        pinned_ = true;
        layOut();
    }

    void scrollPages(int pages) {
        pinned_ = false;
        scrollByPages(*this, pages);
    }

    const std::vector<JournalEntry>& entries() const { return entries_; }

protected:
    void resizeEvent(QResizeEvent* event) override {
        if (event->size().width() != event->oldSize().width())
            heights_.clear();
        layOut();
    }

    void scrollContentsBy(int /*across*/, int /*down*/) override {
        pinned_ = pinned_ && layingOut_;
        viewport()->update();
    }

    void paintEvent(QPaintEvent* event) override {
        QPainter painter(viewport());
        painter.fillRect(event->rect(), theme::panel);
        if (entries_.empty()) {
            painter.setFont(theme::font());
            painter.setPen(theme::muted.color());
            painter.drawText(viewport()->rect().adjusted(theme::margin, 4, -theme::margin, 0),
                             Qt::TextWordWrap, ifNone_);
        }
        const int scrolled = verticalScrollBar()->value();
        painter.translate(0, -scrolled);
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            if (event->rect().translated(0, scrolled).intersects(boxes_[index].whole))
                paintEntry(painter, entries_[index], boxes_[index]);
        }
    }

private:
    struct Boxes {
        QRect title;
        QRect warning;
        QRect text;
        QRect whole;
    };

    SpokenPart spokenPart(std::size_t index) const {
        const JournalEntry& entry = entries_.at(index);
        QStringList parts{toQt(entry.title), toQt(entry.note), toQt(entry.warning), toQt(entry.text)};
        parts.removeAll(QString());
        return {parts.join('\n'), QAccessible::ListItem,
                boxes_.at(index).whole.translated(0, -verticalScrollBar()->value())};
    }

    void paintEntry(QPainter& painter, const JournalEntry& entry, const Boxes& boxes) const {
        if (chosen_ && entry.monster == chosen_) {
            painter.fillRect(boxes.whole, theme::raised);
            painter.fillRect(QRect(boxes.whole.topLeft(), QSize(3, boxes.whole.height())), theme::accent);
        }
        const QRect line(theme::margin, boxes.title.top(), boxes.text.right() + 1 - theme::margin,
                         QFontMetrics(titleFont()).height());
        if (entry.glyph != 0)
            theme::drawLine(painter, line.adjusted(0, -3, 0, 3), toQt(entry.glyph), theme::glyphFont(15),
                            theme::colorOf(entry.color));
        theme::drawLine(painter, line.adjusted(boxes.title.right() - line.left(), 0, 0, 0), toQt(entry.note),
                        theme::font(12), theme::muted, Qt::AlignRight);
        const auto write = [&](QRect box, const std::string& text, const QFont& font, const QColor& color) {
            painter.setFont(font);
            painter.setPen(color);
            painter.drawText(box, Qt::TextWordWrap, toQt(text));
        };
        write(boxes.title, entry.title, titleFont(),
              entry.chapter == Chapter::Goal ? theme::accent : theme::text);
        write(boxes.warning, entry.warning, theme::font(), theme::red);
        write(boxes.text, entry.text, theme::font(), theme::mix(theme::muted, theme::text, 0.45F));
    }

    /// Most paragraphs are the same from one turn to the next, and measuring them is the slow part.
    int paragraphsHeight(const std::string& text, int room) {
        constexpr qsizetype mostKept = 5000;
        if (heights_.size() > mostKept)
            heights_.clear();
        int total = 0;
        for (const std::string_view paragraph :
             text.empty() ? std::vector<std::string_view>() : split(text, '\n')) {
            int& height = heights_[{room, paragraph.empty() ? QString(" ") : toQt(paragraph)}];
            if (height == 0)
                height = heightOf(paragraph.empty() ? QString(" ") : toQt(paragraph), theme::font(), room);
            total += height + QFontMetrics(theme::font()).leading();
        }
        return total;
    }

    void layOut() {
        const QScopedValueRollback busy(layingOut_, true);
        const int gap = theme::scaled(entryGap);
        const QFontMetrics notes(theme::font(12));
        boxes_.clear();
        int top = gap / 2;
        int wanted = 0;
        for (const JournalEntry& entry : entries_) {
            const int left =
                theme::margin + (entry.chapter == Chapter::Goal ? 0 : theme::scaled(entryGlyphWidth));
            // The margin leaves room for the scroll bar, so its coming and going rewraps nothing.
            const int room = width() - theme::margin - left;
            const int note = notes.horizontalAdvance(toQt(entry.note));
            const int beside = room - (note > 0 ? std::min(note + gap, room / 2) : 0);
            const QRect title(left, top, beside, heightOf(toQt(entry.title), titleFont(), beside));
            const QRect warning(left, title.bottom() + 4, room, paragraphsHeight(entry.warning, room));
            const QRect text(left, warning.top() + warning.height(), room,
                             paragraphsHeight(entry.text, room));
            const int next = text.top() + text.height() + gap;
            boxes_.push_back({title, warning, text, {0, top - gap / 2, width(), next - top}});
            wanted = chosen_ && entry.monster == chosen_ ? top - gap / 2 : wanted;
            top = next;
        }
        const int step = theme::scaled(titleHeight);
        verticalScrollBar()->setRange(0, std::max(0, top - viewport()->height()));
        verticalScrollBar()->setSingleStep(step);
        verticalScrollBar()->setPageStep(std::max(step, viewport()->height() - step));
        if (pinned_)
            verticalScrollBar()->setValue(wanted);
        viewport()->update();
    }

    std::vector<JournalEntry> entries_;
    std::vector<Boxes> boxes_;
    QHash<std::pair<int, QString>, int> heights_;
    QString ifNone_;
    MonsterId chosen_;
    bool pinned_ = false;
    bool layingOut_ = false;
};

EntryPanel::EntryPanel(const QString& name, const QString& searching, const QString& listing)
    : SidePanel(name, searching, Escape::FreesKeyboard), pages_(new EntryPages) {
    followKeys(this, [this] {
        search().setPlaceholderText(withKeyInForce(tr("Search (%1)"), *this, Qt::CTRL | Qt::Key_F));
    });
    pages_->setAccessibleName(listing);

    auto* const searchRow = new QVBoxLayout;
    searchRow->setContentsMargins(theme::margin, 2, theme::margin, 8);
    searchRow->addWidget(&search());
    QVBoxLayout* const column = columnIn(this);
    column->addLayout(searchRow);
    column->addWidget(pages_, 1);
    connect(&search(), &QLineEdit::textChanged, this, [this] {
        refill();
        pages_->goTo({});
    });
}

void EntryPanel::addHead(QGridLayout* head) {
    head->setContentsMargins(theme::margin, 2, theme::margin, 3);
    qobject_cast<QBoxLayout*>(layout())->insertLayout(0, head);
}

void EntryPanel::scrollPages(int pages) {
    pages_->scrollPages(pages);
}

const std::vector<JournalEntry>& EntryPanel::entries() const {
    return pages_->entries();
}

void EntryPanel::setEntries(std::vector<JournalEntry> entries) {
    if (entries == entries_ && !entries.empty())
        return;
    entries_ = std::move(entries);
    refill();
}

bool EntryPanel::isSearching() const {
    return !search().text().trimmed().isEmpty();
}

void EntryPanel::startOver(MonsterId monster) {
    search().clear();
    refill();
    pages_->goTo(monster);
    if (search().hasFocus())
        Q_EMIT keyboardFreed();
}

void EntryPanel::refill() {
    const std::string sought = search().text().simplified().toStdString();
    std::vector<JournalEntry> shown;
    for (const JournalEntry& entry : entries_) {
        if (sought.empty() && !lists(entry))
            continue;
        if (JournalEntry page = inUsersLanguage(entry); page.mentions(sought))
            shown.push_back(std::move(page));
    }
    pages_->setEntries(std::move(shown), sought.empty() ? emptiness() : tr("Nothing mentions that."));
}

} // namespace yendor
