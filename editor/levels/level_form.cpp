#include "editor/levels/level_form.h"

#include "editor/base/menu_keys.h"
#include "editor/base/qt_text.h"
#include "editor/forms/thing_editors.h"
#include "editor/levels/level_lists.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace yendor {
namespace {

using form::Button;
using form::Field;

bool isVault(const LevelPlan& plan) {
    return plan.role == LevelRole::Vault;
}

/// Whatever is set stays in view, whatever the level's role.
bool hasOwnHero(const LevelPlan& plan) {
    return plan.role == LevelRole::Scenario || plan.hero || plan.heroLevel > 0 || plan.heroHitPoints > 0 ||
           plan.heroExperience > 0 || !plan.heroStats.empty() || !plan.kit.empty();
}

/// "3, 12–14"; empty if the plan does not use it.
QString depthsOf(const Pack& pack, LevelPlanId level) {
    QStringList spans;
    for (const Stretch& stretch : pack.plan) {
        if (std::ranges::count(stretch.levels, level) > 0)
            spans << spanText(stretch.depths);
    }
    return spans.join(", ");
}

} // namespace

LevelForm::LevelForm(OpenLevel& level, Pen& pen) : SideForm(level.document()), level_(&level), pen_(&pen) {
    setObjectName("levelForm");
    content().addStretch(1);
    connect(&level, &OpenLevel::opened, this, &LevelForm::changeSubject);
    connect(&level, &OpenLevel::changed, this, &LevelForm::refresh);
    connect(&pen, &Pen::moved, this, &LevelForm::followCursor);
}

std::vector<Field*> LevelForm::fields() const {
    return fields_;
}

void LevelForm::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void LevelForm::add(QWidget* widget, const Test& wanted) {
    page_->layout()->addWidget(widget);
    if (wanted)
        optional_.emplace_back(widget, wanted);
}

void LevelForm::addField(std::string_view column, const Test& wanted) {
    const TableSchema& table = schemaOf(TableId::Levels);
    add(fields_.emplace_back(new Field(document(), table, *table.column(column), ids_, Field::Role::Brief)),
        wanted);
}

QWidget* LevelForm::addTitled(const QString& title, QWidget* control) {
    QWidget* const line = form::titled(title, control);
    control->setAccessibleDescription(title);
    line->layout()->setContentsMargins(theme::margin, form::gap / 2, theme::margin, form::gap / 2);
    add(line);
    return line;
}

void LevelForm::build() {
    page_ = new QWidget;
    auto* column = new QVBoxLayout(page_);
    column->setContentsMargins(0, 0, 0, theme::margin);
    column->setSpacing(0);
    content().insertWidget(0, page_);

    const TableSchema& table = schemaOf(TableId::Levels);
    const auto editCell = [this](Field& field) {
        return form::cellEditor(form::wholeOf<std::vector<Placement>>(field, "things"),
                                [this] { return cell_; });
    };
    add(fields_.emplace_back(
        new Field(document(), table, *table.column("things"), ids_, Field::Role::Bare, editCell)));
    add(cellHeading_ = form::sectionHeading({}));
    cellHeading_->setObjectName("cellHeading");
    addTitled(tr("Light"), light_ = new Button(Button::Look::Choice, "light"));
    connect(light_, &Button::clicked, this, [this] {
        const bool lit = level_->drawing().lighting.at(cell_) == Lighting::Lit;
        const auto offer = [this](const form::Choice& choice, bool current) {
            return form::offerOf(
                choice, [this, current] { current ? void() : pen_->toggleLight(); }, current);
        };
        form::pickFrom(light_, light_->anchor(),
                       {offer({tr("lit"), tr("The hero sees the whole room.")}, lit),
                        offer({tr("dark"), tr("The hero sees one step.")}, !lit)});
    });
    buildLevelFields();
}

void LevelForm::buildLevelFields() {
    const auto isWhole = std::not_fn(isVault);
    const auto aimsTo = [](Goal goal) {
        return [goal](const LevelPlan& plan) { return !isVault(plan) && plan.goal == goal; };
    };
    add(form::sectionHeading(tr("Level")));
    addField("name");
    addField("role");
    addTitled(tr("Size"), size_ = new Button(Button::Look::Link, "levelSize"));
    connect(size_, &Button::clicked, this, &LevelForm::resizeAsked);
    addField("depth", isWhole);
    optional_.emplace_back(
        addTitled(tr("In the dungeon"), placing_ = new Button(Button::Look::Link, "placeLevel")),
        [](const LevelPlan& plan) { return plan.role == LevelRole::Level; });
    connect(placing_, &Button::clicked, this, &LevelForm::placingAsked);
    addField("vault_chance", isVault);
    addField("vault_depths", isVault);
    addField("wanderers", isWhole);
    addField("goal", isWhole);
    addField("goal_turns", aimsTo(Goal::Survive));
    auto* const solve = new Button(Button::Look::Link, "solveButton");
    followKeys(solve, [solve] { solve->setWords(withKeyInForce(tr("Solve…  (%1)"), *solve, Qt::Key_F9)); });
    optional_.emplace_back(addTitled(tr("Best opening"), solve), isWhole);
    connect(solve, &Button::clicked, this, &LevelForm::solveAsked);
    QLabel* const advice = theme::label(tr("Paint the places with the palette’s goal place, %1.")
                                            .arg(toQt(figureOf(level_->pack(), Ink(Marker::Goal)).glyph)),
                                        theme::font(11), theme::muted);
    advice->setWordWrap(true);
    theme::pad(advice, {theme::margin, 2, theme::margin, 4});
    add(advice, aimsTo(Goal::ReachPlace));
    addField("briefing", [](const LevelPlan& plan) {
        return !isVault(plan) &&
               (plan.role == LevelRole::Scenario || plan.goal != Goal::None || !plan.briefing.empty());
    });
    add(form::sectionHeading(tr("Its hero")), hasOwnHero);
    for (const char* column :
         {"hero", "hero_level", "hero_hit_points", "hero_experience", "hero_stats", "kit"})
        addField(column, hasOwnHero);
}

void LevelForm::followCursor() {
    if (pen_->isDown() || pen_->isStamping() || pen_->cursor() == cell_ || page_ == nullptr ||
        !level_->id() || !isVisible())
        return;
    fields_.front()->forgetTyping();
    cell_ = pen_->cursor();
    fields_.front()->refreshControls();
    refreshCell();
}

void LevelForm::refresh() {
    if (page_ != nullptr)
        page_->setVisible(static_cast<bool>(level_->id()));
    if (!level_->id() || !isVisible())
        return;
    ids_ = {level_->id().value};
    cell_ = pen_->cursor();
    if (page_ == nullptr)
        build();
    for (Field* field : fields_)
        field->refresh();
    const LevelPlan& plan = level_->plan();
    // A field that is being emptied stays until the user leaves it.
    for (const auto& [widget, wanted] : optional_)
        widget->setVisible(wanted(plan) ||
                           (widget->isVisible() && widget->isAncestorOf(window()->focusWidget())));
    const Point size = level_->drawing().size();
    size_->setWords(QString("%1 × %2…").arg(size.x).arg(size.y));
    const QString depths = depthsOf(level_->pack(), plan.id);
    placing_->setWords(depths.isEmpty() ? tr("Place at depth %1").arg(plan.depth)
                                        : tr("At depth %1").arg(depths));
    refreshCell();
}

void LevelForm::refreshCell() {
    const Drawing& drawing = level_->drawing();
    const Terrain* const terrain = TerrainKey(level_->pack())[drawing.symbols.at(cell_)];
    cellHeading_->setText(tr("%1 at %2, %3")
                              .arg(takesLight(terrain)  ? tr("Room")
                                   : terrain != nullptr ? translatedName(terrain->name)
                                                        : tr("Cell"),
                                   QString::number(cell_.x), QString::number(cell_.y)));
    light_->setEnabled(takesLight(terrain));
    light_->setWords(!takesLight(terrain)                          ? tr("not in a room")
                     : drawing.lighting.at(cell_) == Lighting::Lit ? tr("lit")
                                                                   : tr("dark"));
}

} // namespace yendor
