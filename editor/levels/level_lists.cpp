#include "editor/levels/level_lists.h"

#include "editor/base/menu_keys.h"
#include "editor/base/qt_text.h"
#include "editor/forms/buttons.h"
#include "editor/forms/field.h"
#include "editor/frame/panels.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

#include <set>

namespace yendor {
namespace {

constexpr int lineHeight = 24;
constexpr int depthsWidth = 50;

constexpr int asideRole = Qt::UserRole;

struct Line {
    QString text;
    QString aside;
};

/// A name, with a few faint words before or after it.
class LinePainter : public QStyledItemDelegate {
public:
    LinePainter(QObject* parent, Qt::Alignment side) : QStyledItemDelegate(parent), side_(side) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {1, theme::scaled(lineHeight)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme::chosen());
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), theme::accent);
        QRect box = option.rect.adjusted(theme::margin, 0, -8, 0);
        const int used = theme::drawLine(*painter, box, index.data(asideRole).toString(), theme::font(12),
                                         theme::muted, side_);
        if (side_ == Qt::AlignLeft)
            box.setLeft(box.left() + std::max(used + 8, theme::scaled(depthsWidth)));
        else
            box.setRight(box.right() - used - 6);
        theme::drawLine(*painter, box, index.data().toString(), theme::font(), theme::text);
    }

private:
    Qt::Alignment side_;
};

QListWidget* addList(QBoxLayout& column, const char* name, const QString& title, Qt::Alignment asides,
                     QWidget* link = nullptr) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setItemDelegate(new LinePainter(list, asides));
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* const label = form::sectionHeading(title);
    theme::pad(label, {theme::margin, 14, 0, 2});
    QHBoxLayout* const heading = form::lineIn(nullptr, {label});
    heading->setContentsMargins(0, 0, 8, 0);
    heading->addStretch();
    if (link != nullptr)
        heading->addWidget(link, 0, Qt::AlignBottom);
    column.addLayout(heading);
    column.addWidget(list, 1);
    return list;
}

/// It keeps its items, and so its scrolling.
void fill(QListWidget& list, const std::vector<Line>& lines, int current) {
    const QSignalBlocker quiet(list);
    const int count = static_cast<int>(lines.size());
    while (list.count() > count)
        delete list.takeItem(list.count() - 1);
    int row = 0;
    for (const Line& line : lines) {
        QListWidgetItem* const item = row < list.count() ? list.item(row) : new QListWidgetItem(&list);
        item->setText(line.text);
        item->setData(asideRole, line.aside);
        item->setToolTip(plainToolTip(line.text));
        item->setData(Qt::AccessibleDescriptionRole, line.aside);
        ++row;
    }
    list.setMinimumHeight(theme::scaled(lineHeight) * std::min(count, 2));
    list.setMaximumHeight(theme::scaled(lineHeight) *
                          std::min(count, QWIDGETSIZE_MAX / theme::scaled(lineHeight)));
    list.setCurrentRow(current, QItemSelectionModel::ClearAndSelect);
}

QString contentsOf(const Pack& pack, const Tier& tier) {
    QString text = alternativesIn(pack, tier.stretch);
    if (text.isEmpty())
        text = tr("generated");
    for (const ItemKindId item : tier.items)
        text += " + " + translatedName(pack.items[item].name);
    return text;
}

} // namespace

QString alternativesIn(const Pack& pack, StretchId stretch) {
    QString text;
    for (const LevelPlanId level : pack.plan[stretch].levels) {
        if (text.size() > longestNote)
            return text + "…";
        const QString name = nameText(pack.levels[level].name);
        text = text.isEmpty() ? name : tr("%1 or %2").arg(text, name);
    }
    return text;
}

QString spanText(Depths depths) {
    if (depths.first == 0)
        return tr("unused");
    if (depths.first == depths.last)
        return QString::number(depths.first);
    return depths.endless() ? QString("%1+").arg(depths.first)
                            : QString("%1–%2").arg(depths.first).arg(depths.last);
}

QString depthsTitle(Depths depths) {
    return (depths.first == depths.last ? tr("Depth %1") : tr("Depths %1")).arg(spanText(depths));
}

LevelLists::LevelLists(OpenLevel& level) : level_(&level) {
    QVBoxLayout* const column = columnIn(this, 2);
    auto* graph = new form::Button(form::Button::Look::Link, "openGraph", tr("Graph"));
    followKeys(graph, [graph] { graph->setToolTip(keyInForce(*graph, Qt::CTRL | Qt::SHIFT | Qt::Key_L)); });
    connect(graph, &form::Button::clicked, this, &LevelLists::graphAsked);
    plan_ = addList(*column, "dungeonPlan", tr("Dungeon plan"), Qt::AlignLeft, graph);
    auto* add = new form::Button(form::Button::Look::Link, "addLevel", tr("+ New"));
    followKeys(add, [add] { add->setToolTip(keyInForce(*add, Qt::Key_Insert)); });
    connect(add, &form::Button::clicked, this, &LevelLists::newAsked);
    levels_ = addList(*column, "levelList", tr("Levels"), Qt::AlignRight, add);
    column->addStretch();

    const auto chooseTier = [this] {
        const auto row = static_cast<std::size_t>(plan_->currentRow());
        if (row < tiers_.size())
            Q_EMIT tierChosen(Tier(tiers_[row]));
        else if (plan_->currentRow() >= 0)
            Q_EMIT realmChosen(level_->pack().realms.row(row - tiers_.size()).id);
    };
    const auto chooseLevel = [this] {
        if (levels_->currentRow() >= 0)
            Q_EMIT levelChosen(level_->pack().levels.row(static_cast<std::size_t>(levels_->currentRow())).id);
    };
    connect(plan_, &QListWidget::itemSelectionChanged, this, chooseTier);
    connect(levels_, &QListWidget::currentRowChanged, this, chooseLevel);
    connect(levels_, &QListWidget::clicked, this, chooseLevel);
    connect(levels_, &QListWidget::clicked, this, &LevelLists::done);
    connect(levels_, &QListWidget::activated, this, &LevelLists::done);
    connect(&level, &OpenLevel::changed, this, &LevelLists::refill);
    theme::follow(this, [this] { refill(); });
}

void LevelLists::highlight(const std::optional<Tier>& tier, RealmId realm) {
    markedRealm_ = realm;
    marked_ = tier;
    refill();
}

void LevelLists::focusPlan() {
    plan_->setFocus();
    plan_->setCurrentRow(std::max(plan_->currentRow(), 0), QItemSelectionModel::ClearAndSelect);
}

void LevelLists::showEvent(QShowEvent* /*event*/) {
    refill();
}

void LevelLists::refill() {
    if (!isVisible())
        return;
    refillPlan();
    refillLevels();
}

void LevelLists::refillPlan() {
    const Pack& pack = level_->pack();
    tiers_ = outlineOf(pack);
    std::set<int> outlined;
    for (const Tier& tier : tiers_)
        outlined.insert(tier.stretch.value);
    for (const Stretch& stretch : pack.plan) {
        if (!outlined.contains(stretch.id.value))
            tiers_.push_back({stretch.depths.first > pack.rules.lastDepth && !pack.realms.empty()
                                  ? stretch.depths
                                  : Depths{},
                              stretch.id});
    }
    std::vector<Line> lines;
    int current = -1;
    for (const Tier& tier : tiers_) {
        const bool marked = marked_ && tier.stretch == marked_->stretch;
        if (marked && (tier.depths.contains(marked_->depths.first) || (tier.stretch && current < 0)))
            current = static_cast<int>(lines.size());
        lines.push_back({contentsOf(pack, tier), spanText(tier.depths)});
    }
    for (const Realm& realm : pack.realms) {
        current = realm.id == markedRealm_ ? static_cast<int>(lines.size()) : current;
        lines.push_back({nameText(realm.name), spanText(realm.depths)});
    }
    fill(*plan_, lines, current);
}

void LevelLists::refillLevels() {
    const Table<LevelPlan>& levels = level_->pack().levels;
    std::vector<Line> lines;
    for (const LevelPlan& level : levels)
        lines.push_back(
            {nameText(level.name), level.role == LevelRole::Level ? "" : translated(nameOf(level.role))});
    fill(*levels_, lines, level_->id() ? static_cast<int>(levels.indexOf(level_->id()).value_or(0)) : -1);
}

} // namespace yendor
