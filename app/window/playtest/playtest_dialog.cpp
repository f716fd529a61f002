#include "app/window/playtest/playtest_dialog.h"

#include "editor/base/qt_text.h"
#include "editor/base/tab_order.h"
#include "editor/theme/theme.h"
#include "engine/world/geography.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace yendor {
namespace {

constexpr qsizetype longestName = 40;

template <typename Control>
Control* addControl(QFormLayout& form, const QString& title, const char* name) {
    auto* control = new Control;
    control->setObjectName(name);
    theme::leastHeight(control, theme::controlHeight);
    form.addRow(title, control);
    return control;
}

QDialogButtonBox* buttonsFor(QDialog& dialog) {
    auto* buttons = new QDialogButtonBox;
    QPushButton* const play = theme::button("playTrial", tr("Play"), true);
    buttons->addButton(theme::button("cancelTrial", tr("Cancel"), false), QDialogButtonBox::RejectRole);
    buttons->addButton(play, QDialogButtonBox::AcceptRole);
    play->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

/// Empty if the subject is not one that can be taken to another depth.
QString offerOf(const Pack& pack, Reference subject) {
    const TableSchema& table = schemaOf(subject.table);
    const bool portable = subject.table == TableId::Items || subject.table == TableId::Traps ||
                          (subject.table == TableId::Spells && !opponentFor(pack, subject));
    const std::optional<std::size_t> row = portable ? table.rowWithId(pack, subject.id) : std::nullopt;
    if (!row)
        return {};
    return tr("&With %1").arg(withoutMnemonics(toQt(printable(table.nameAt(pack, *row))).left(longestName)));
}

} // namespace

std::optional<Trial> askForTrial(QWidget* parent, const Pack& pack, const Odds& odds, Trial offered) {
    OrderedDialog dialog(parent);
    dialog.setObjectName("trialDialog");
    dialog.setWindowTitle(tr("Play from a depth"));
    theme::leastWidth(&dialog, 340);
    auto* form = new QFormLayout(&dialog);
    form->setContentsMargins(theme::margin, theme::margin, theme::margin, theme::margin);
    form->setSpacing(10);

    auto* depth = addControl<QSpinBox>(*form, tr("&Depth"), "trialDepth");
    depth->setRange(pack.rules.topDepth(), pack.realms.empty() ? deepestDepth : farthestDepth(pack));
    depth->setSpecialValueText(pack.rules.town ? tr("The town") : QString());
    depth->setValue(offered.depth);
    auto* level = addControl<QSpinBox>(*form, tr("Hero’s &level"), "trialLevel");
    level->setRange(1, highestContenderLevel);
    level->setValue(offered.contender.level);
    level->setToolTip(tr("It follows the depth: the level that a hero usually has on arriving there."));
    QObject::connect(depth, &QSpinBox::valueChanged, level,
                     [&odds, level](int chosen) { level->setValue(odds.contenderAt(chosen).level); });
    auto* hero = addControl<QComboBox>(*form, tr("&Hero"), "trialHero");
    hero->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Hero& each : pack.heroes)
        hero->addItem(toQt(capitalized(printable(each.name))), each.id.value);
    hero->setCurrentIndex(std::max(hero->findData(offered.contender.hero.value), 0));
    auto* race = addControl<QComboBox>(*form, tr("&Race"), "trialRace");
    race->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Race& each : pack.races)
        race->addItem(toQt(capitalized(printable(each.name))), each.id.value);
    race->setCurrentIndex(std::max(race->findData(offered.contender.race.value), 0));
    form->setRowVisible(race, !pack.races.empty());
    auto* seed = addControl<QLineEdit>(*form, tr("&Seed"), "trialSeed");
    seed->setPlaceholderText(tr("random"));
    seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), seed));

    const QString offer = offerOf(pack, offered.subject);
    auto* withSubject = new QCheckBox(offer, &dialog);
    withSubject->setObjectName("trialSubject");
    withSubject->setChecked(!offer.isEmpty());
    withSubject->setVisible(!offer.isEmpty());
    if (!offer.isEmpty())
        form->addRow("", withSubject);
    form->addRow(buttonsFor(dialog));
    depth->setFocus();
    depth->selectAll();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return Trial{withSubject->isChecked() ? offered.subject : Reference{},
                 depth->value(),
                 {HeroId{hero->currentData().toInt()}, level->value(), RaceId{race->currentData().toInt()},
                  odds.contenderAt(depth->value()).kitDepth},
                 seed->text().isEmpty() ? offered.seed : seed->text().toULongLong()};
}

} // namespace yendor
