#include "editor/forms/lists.h"

#include "editor/frame/panels.h"
#include "editor/language/translation.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>

namespace yendor::form {
namespace {

constexpr std::size_t pageSize = 32;
constexpr int indent = 14;
constexpr int chipControlHeight = 22;

} // namespace

Entry::Entry(Field& field, const QString& path, bool chip)
    : field_(&field), chip_(chip), rows_(columnIn(this, gap)), line_(lineIn(nullptr)) {
    setObjectName(path + ".entry");
    rows_->addLayout(line_);
    if (chip)
        rows_->setContentsMargins(9, 3, 3, 3);
}

void Entry::add(QWidget* control, int stretch) {
    if (chip_)
        theme::fixHeight(control, chipControlHeight);
    line_->addWidget(control, stretch);
}

void Entry::addBelow(QWidget* widget) {
    rows_->addWidget(widget);
}

void Entry::addFold(std::function<void(QBoxLayout& panel)> fill, std::function<QString()> summary) {
    const QString path = objectName().section('.', 0, -2);
    auto* more = new Button(Button::Look::Mark, path + ".more", "⋯");
    more->setCheckable(true);
    more->setToolTip(tr("More settings"));
    more->setAccessibleName(more->toolTip());
    add(more);
    auto* caption = new Caption(path + ".summary");
    addBelow(caption);
    auto* panel = new QFrame;
    panel->setObjectName("card");
    addBelow(panel);

    field_->follow([more, caption, panel, summary = std::move(summary)] {
        const QString words = more->isChecked() ? QString() : summary();
        caption->setText("  " + words);
        caption->setHidden(words.isEmpty());
        panel->setVisible(more->isChecked());
    });
    connect(more, &Button::clicked, this, [this, more, panel, fill = std::move(fill)] {
        if (panel->layout() == nullptr) {
            QVBoxLayout* rows = columnIn(panel, gap);
            rows->setContentsMargins(8, 8, 8, 8);
            fill(*rows);
        }
        // Shutting it would hide text that has yet to be put right.
        if (QWidget* refused = field_->refusedBox(); panel->isAncestorOf(refused)) {
            more->setChecked(true);
            refused->setFocus();
        }
        field_->refreshControls();
    });
}

void Entry::paintEvent(QPaintEvent* /*event*/) {
    if (chip_) {
        QPainter painter(this);
        theme::drawBox(painter, rect(), theme::raised, theme::line);
    }
}

void Entry::keyPressEvent(QKeyEvent* event) {
    const bool vertical = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down;
    if (vertical && event->modifiers().testFlag(Qt::AltModifier))
        shift(event->key() == Qt::Key_Up ? -1 : 1);
    else
        event->ignore();
}

List::List(Field& field, const QString& path, Shape shape, const QString& addWords, Items items)
    : field_(&field), shape_(shape), items_(std::move(items)),
      add_(new Button(Button::Look::Link, path + ".add", addWords)) {
    setObjectName(path);
    add_->setAccessibleDescription(translated(field.column().title()));
    field.follow([this] { showEntries(); });
    QVBoxLayout* rows = columnIn(this, gap);
    flow_ = shape == Shape::Chips ? static_cast<QLayout*>(flowLayout(gap)) : columnIn(nullptr, gap);
    rows->addLayout(flow_);
    if (shape == Shape::Nested) {
        rows->setContentsMargins(indent, 0, 0, 0);
        return;
    }
    addPager(*rows);
    if (shape == Shape::Chips) {
        flow_->addWidget(add_);
        return;
    }
    QHBoxLayout* footer = lineIn(nullptr, {add_});
    rows->addLayout(footer);
    footer->addWidget(field.hint(), 1);
    footer->addStretch();
    field.hint()->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
}

void List::addPager(QBoxLayout& rows) {
    auto* pager = new QWidget;
    auto* shown = new Caption(objectName() + ".page");
    auto* earlier = new Button(Button::Look::Link, objectName() + ".earlier", tr("‹ Earlier"));
    auto* later = new Button(Button::Look::Link, objectName() + ".later", tr("Later ›"));
    lineIn(pager, {shown, earlier, later});
    rows.addWidget(pager);
    connect(earlier, &Button::clicked, this, [this] { showPageOf(first_ - pageSize); });
    connect(later, &Button::clicked, this, [this] { showPageOf(first_ + pageSize); });
    field_->follow([=, this] {
        const std::size_t size = items_.size();
        pager->setVisible(size > pageSize);
        shown->setText(tr("%1 to %2 of %3").arg(first_ + 1).arg(std::min(first_ + pageSize, size)).arg(size));
        earlier->setEnabled(first_ > 0);
        later->setEnabled(first_ + pageSize < size);
    });
}

void List::addBy(std::function<void()> append) {
    connect(add_, &Button::clicked, this, std::move(append));
}

void List::addFrom(std::function<Offers()> offers) {
    add_->typed = [this, offers = std::move(offers)](const QString& search) {
        pickFrom(add_, add_->anchor(), offers(), search);
    };
    addBy([this] { add_->typed({}); });
}

void List::showEntries() {
    const std::size_t size = items_.size();
    if (first_ >= size)
        first_ = size == 0 ? 0 : (size - 1) / pageSize * pageSize;
    const std::size_t shown = std::min(size - first_, pageSize);
    while (entries_.size() < shown)
        addEntry();
    for (std::size_t slot = 0; slot < entries_.size(); ++slot)
        entries_[slot]->setVisible(slot < shown);
    if (shape_ == Shape::Nested)
        setVisible(size > 0);
}

void List::showPageOf(std::size_t index) {
    const std::size_t first = index / pageSize * pageSize;
    if (first == first_)
        return;
    // The boxes are about to stand for other entries, so text that was refused must be settled first.
    if (QWidget* refused = field_->refusedBox()) {
        refused->setFocus();
        return;
    }
    first_ = first;
    field_->refreshControls();
}

void List::addEntry() {
    const std::size_t slot = entries_.size();
    const QString path = objectName() + '.' + QString::number(slot);
    auto* entry = entries_.emplace_back(new Entry(*field_, path, shape_ == Shape::Chips));
    entry->index = [this, slot] { return first_ + slot; };
    entry->shift = [this, entry](int step) { shift(entry->index(), step); };
    items_.fill(*entry, static_cast<int>(slot));
    if (shape_ != Shape::Chips)
        entry->add(shiftButtons(*entry));

    auto* remove = new Button(Button::Look::Mark, path + ".remove", "×");
    remove->setToolTip(tr("Remove"));
    remove->setAccessibleName(tr("Remove entry %1").arg(slot + 1));
    entry->add(remove);
    connect(remove, &Button::clicked, this, [this, entry] {
        add_->setFocus();
        items_.remove(entry->index());
    });

    flow_->addWidget(entry);
    if (shape_ == Shape::Chips) {
        flow_->removeWidget(add_);
        flow_->addWidget(add_);
    }
}

QWidget* List::shiftButtons(Entry& entry) {
    const QString path = entry.objectName().section('.', 0, -2);
    auto* pair = new QWidget;
    QVBoxLayout* rows = columnIn(pair);
    for (const int step : {-1, 1}) {
        const bool up = step < 0;
        auto* button = new Button(up ? Button::Look::Up : Button::Look::Down, path + (up ? ".up" : ".down"));
        button->setToolTip(up ? tr("Move up (Alt+Up)") : tr("Move down (Alt+Down)"));
        button->setAccessibleName(up ? tr("Move up") : tr("Move down"));
        rows->addWidget(button);
        connect(button, &Button::clicked, this, [&entry, step] { entry.shift(step); });
        field_->follow([this, &entry, button, up] {
            button->setEnabled(up ? entry.index() > 0 : entry.index() + 1 < items_.size());
        });
    }
    field_->follow([this, pair] { pair->setVisible(items_.size() > 1); });
    return pair;
}

void List::shift(std::size_t from, int step) {
    const std::size_t to = step < 0 ? from - 1 : from + 1;
    if (to >= items_.size())
        return;
    const std::vector<QWidget*> before = tabStops(entries_[from % pageSize]);
    const auto held = std::ranges::find_if(before, &QWidget::hasFocus);
    items_.swap(from, to);
    showPageOf(to);
    if (held == before.end() || to % pageSize >= entries_.size())
        return;
    // The keyboard goes with the entry, so that the key can be pressed again.
    const std::vector<QWidget*> after = tabStops(entries_[to % pageSize]);
    const auto place = static_cast<std::size_t>(held - before.begin());
    (place < after.size() && after[place]->isVisible() ? after[place] : after.front())->setFocus();
}

void List::visitLast() {
    const std::size_t last = items_.size() - 1;
    showPageOf(last);
    for (QWidget* stop : tabStops(entries_[std::min(last - first_, entries_.size() - 1)])) {
        if (qobject_cast<QLineEdit*>(stop) != nullptr && stop->isVisible()) {
            stop->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

QWidget* choiceLabel(Field& field, const QString& path, std::function<Choice()> shown) {
    QLabel* label = theme::label({}, theme::font(), theme::text);
    label->setObjectName(path);
    field.follow([label, shown = std::move(shown)] {
        const Choice choice = shown();
        label->setText(choice.name);
        label->setToolTip(choice.help.isEmpty() ? QString() : plainToolTip(choice.help));
    });
    return label;
}

QWidget* rowChips(const Part<std::vector<int>>& ids, const std::function<TableId()>& table) {
    Field& field = *ids.field;
    return listOf<int>(ids, {.shape = List::Shape::Chips,
                             .addWords = tr("+ Add"),
                             .fill =
                                 [&field, table](Entry& entry, const Part<int>& id) {
                                     entry.add(choiceLabel(field, id.path, [&field, table, id] {
                                         return choiceOf(field.pack(), {table(), id.get()});
                                     }));
                                 },
                             .offers =
                                 [&field, table](const ListPlan<int>::Append& append) {
                                     return Offers{rowsOffer(field.sharedPack(), {table()}, append)};
                                 }});
}

QString rarerParts(const Pack& pack, const CellValue& full, const CellValue& bare) {
    if (full == bare)
        return {};
    return toQt(toText(pack, full)).mid(toQt(toText(pack, bare)).size()).trimmed();
}

} // namespace yendor::form
