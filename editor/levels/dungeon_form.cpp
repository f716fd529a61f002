#include "editor/levels/dungeon_form.h"

#include "editor/base/qt_text.h"
#include "editor/forms/controls.h"
#include "editor/frame/panels.h"
#include "editor/levels/level_lists.h"
#include "editor/theme/theme.h"
#include "engine/content/edits.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace yendor {
namespace {

using form::Field;

constexpr std::array courseRules{"last_depth",   "levels_persist",  "victory",
                                 "victory_item", "victory_monster", "victory_words"};

QSpinBox* depthBox(const char* name) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(1, deepestDepth);
    theme::fixHeight(box, theme::controlHeight);
    return box;
}

QLabel* advice(const QString& words) {
    QLabel* const label = theme::label(words, theme::font(11), theme::muted);
    label->setWordWrap(true);
    return label;
}

bool isWanted(const Rules& rules, std::string_view rule) {
    return (rule != "victory_item" || rules.victory == Victory::Fetch) &&
           (rule != "victory_monster" || rules.victory == Victory::Slay);
}

} // namespace

DungeonForm::DungeonForm(OpenLevel& level)
    : SideForm(level.document()), level_(&level), heading_(form::sectionHeading({})),
      from_(depthBox("planFrom")), to_(depthBox("planTo")), unplanned_(buildUnplanned()),
      planned_(new QWidget) {
    setObjectName("dungeonForm");
    heading_->setObjectName("tierHeading");
    content().setSpacing(0);
    for (QWidget* part : std::initializer_list<QWidget*>{heading_, unplanned_, planned_})
        content().addWidget(part);
    buildRules();
    content().addStretch(1);
    connect(&level, &OpenLevel::changed, this, &DungeonForm::refresh);
}

Field* DungeonForm::makeField(TableId table, std::string_view column, const std::vector<int>& ids) {
    return new Field(document(), schemaOf(table), *schemaOf(table).column(column), ids, Field::Role::Brief);
}

QWidget* DungeonForm::buildUnplanned() {
    QPushButton* const plan = theme::button("planDepths", tr("Use drawn levels there"), false);
    connect(plan, &QPushButton::clicked, this, &DungeonForm::planChosenDepths);
    connect(from_, &QSpinBox::valueChanged, to_, [this](int first) {
        to_->setMinimum(first);
        to_->setValue(first);
    });
    auto* part = new QWidget;
    auto* rows = new QVBoxLayout(part);
    rows->setContentsMargins(theme::margin, 2, theme::margin, 2);
    rows->setSpacing(form::gap);
    rows->addWidget(advice(tr("These are generated, with any vaults that have a chance here.")));
    from_->setAccessibleName(tr("From depth"));
    to_->setAccessibleName(tr("To depth"));
    rows->addWidget(form::titled(tr("From depth"), from_));
    rows->addWidget(form::titled(tr("To depth"), to_));
    rows->addWidget(plan);
    return part;
}

void DungeonForm::buildPlanned() {
    QVBoxLayout* const rows = columnIn(planned_);
    for (const char* column : {"name", "depths", "levels"})
        rows->addWidget(stretchFields_.emplace_back(makeField(TableId::Plan, column, stretchIds_)));
    auto* remove =
        new form::Button(form::Button::Look::Link, "unplanDepths", tr("Go back to generating these"));
    connect(remove, &form::Button::clicked, this, [this] {
        const std::vector<int> ids = stretchIds_;
        document().edit(tr("generate depths %1").arg(spanText(tier_.depths)), {TableId::Plan, ids.front()},
                        [&](Pack& pack) { removeRows(pack, schemaOf(TableId::Plan), ids); });
    });
    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(theme::margin, 2, theme::margin, 0);
    foot->addWidget(advice(tr("With several levels, each of these depths gets one at random.")));
    foot->addWidget(remove, 0, Qt::AlignLeft);
    rows->addLayout(foot);
}

void DungeonForm::buildRules() {
    content().addWidget(form::sectionHeading(tr("The whole dungeon")));
    for (const char* rule : courseRules)
        content().addWidget(ruleFields_.emplace_back(makeField(TableId::Rules, rule, ruleIds_)));
}

bool DungeonForm::hasRule(std::string_view name) const {
    return std::ranges::any_of(ruleFields_,
                               [name](const Field* field) { return field->column().name == name; });
}

std::vector<Field*> DungeonForm::fields() const {
    std::vector<Field*> all = stretchFields_;
    all.insert(all.end(), ruleFields_.begin(), ruleFields_.end());
    return all;
}

void DungeonForm::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void DungeonForm::showTier(const Tier& tier) {
    if (tier.stretch != tier_.stretch)
        changeSubject();
    tier_ = tier;
    from_->setValue(tier.depths.first);
    refresh();
}

void DungeonForm::refresh() {
    if (!isVisible())
        return;
    const Pack& pack = level_->pack();
    if (pack.plan.contains(tier_.stretch)) {
        const Depths depths = pack.plan[tier_.stretch].depths;
        tier_.depths = depths.first > 0 ? depths : tier_.depths;
    } else {
        const std::vector<Tier> outline = outlineOf(pack);
        const auto around = std::ranges::find_if(
            outline, [this](const Tier& each) { return each.depths.contains(tier_.depths.first); });
        tier_ = around != outline.end() ? *around : outline.back();
    }
    heading_->setText(depthsTitle(tier_.depths));
    unplanned_->setHidden(static_cast<bool>(tier_.stretch));
    planned_->setHidden(!tier_.stretch);
    if (tier_.stretch) {
        stretchIds_ = {tier_.stretch.value};
        if (stretchFields_.empty())
            buildPlanned();
        for (Field* field : stretchFields_)
            field->refresh();
    }
    for (Field* field : ruleFields_) {
        field->refresh();
        field->setVisible(isWanted(pack.rules, field->column().name));
    }
    Q_EMIT tierChanged();
}

void DungeonForm::planChosenDepths() {
    const Depths depths{from_->value(), to_->value()};
    const bool suits = level_->id() && level_->plan().role == LevelRole::Level;
    Pack result = level_->pack();
    const StretchId stretch =
        planDepths(result, depths, suits ? std::vector{level_->id()} : std::vector<LevelPlanId>());
    document().commit(tr("plan depths %1").arg(spanText(depths)), {TableId::Plan, stretch.value},
                      std::move(result));
    showTier({depths, stretch});
    focusField("levels");
}

} // namespace yendor
