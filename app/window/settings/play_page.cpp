// The Play page of the settings.

#include "app/window/pages/page_layout.h"
#include "app/window/settings/play_settings.h"
#include "app/window/settings/settings_pages.h"
#include "editor/base/qt_text.h"

#include <QCheckBox>
#include <QSpinBox>

namespace yendor {
namespace {

void beginSection(QVBoxLayout& column, const QString& heading) {
    if (column.count() > 0)
        column.addSpacing(10);
    column.addWidget(theme::label(heading, theme::headingFont(), theme::muted));
}

QCheckBox* addSwitch(QVBoxLayout& column, Setting<bool> setting, const QString& name, const QString& help) {
    auto* const box = new QCheckBox(name);
    box->setObjectName(setting.key);
    box->setAccessibleDescription(help);
    box->setChecked(setting.get());
    QObject::connect(box, &QCheckBox::toggled, box, [setting](bool on) { setting.set(on); });
    whenSettingsChange(box, [box, setting] { box->setChecked(setting.get()); });
    QLabel* const note = wrappedLabel({}, theme::font(12), theme::muted);
    note->setText(help);
    theme::pad(note, {24, 0, 0, 4});
    column.addWidget(box);
    column.addWidget(note);
    return box;
}

void addHealthLevel(QVBoxLayout& column, const QCheckBox& warning) {
    auto* const level = new QSpinBox;
    level->setObjectName(settings::lowHealth.key);
    level->setRange(settings::leastLowHealth, settings::mostLowHealth);
    level->setSingleStep(5);
    level->setSuffix(tr("%"));
    level->setKeyboardTracking(false);
    level->setValue(settings::lowHealth.get());
    level->setEnabled(warning.isChecked());
    QObject::connect(&warning, &QCheckBox::toggled, level, &QWidget::setEnabled);
    QObject::connect(level, &QSpinBox::valueChanged, level,
                     [](int share) { settings::lowHealth.set(share); });
    whenSettingsChange(level, [level] { level->setValue(settings::lowHealth.get()); });
    QLabel* const name = theme::label(tr("Health is low at"), theme::font(), theme::text);
    name->setBuddy(level);
    theme::pad(name, {24, 0, 0, 0});
    auto* const line = new QHBoxLayout;
    line->addWidget(name);
    line->addWidget(level);
    line->addStretch();
    column.addLayout(line);
}

} // namespace

QWidget* makePlaySettings() {
    auto* const page = new QWidget;
    page->setObjectName("playSettings");
    auto& column = *new QVBoxLayout(page);
    column.setContentsMargins(theme::margin, theme::margin, theme::margin, theme::margin);
    column.setSpacing(4);

    beginSection(column, tr("Guards"));
    addHealthLevel(column,
                   *addSwitch(column, settings::healthWarning, tr("Warn of low health"),
                              tr("It stops whatever you are doing, and stays on the map until you heal.")));
    column.addSpacing(6);
    addSwitch(column, settings::dropQueuedKeys, tr("Drop keys typed ahead"),
              tr("When an enemy appears or your health runs low, keys pressed before you could see it do "
                 "nothing."));
    addSwitch(column, settings::askBeforeFatalActs, tr("Ask before a fatal act"),
              tr("Such as a step into deep water, or onto a known trap that could kill you."));

    beginSection(column, tr("Exploring"));
    addSwitch(column, settings::gathering, tr("Pick things up while exploring"),
              tr("But not what you have dropped, what is for sale, or what is heavy."));

    beginSection(column, tr("On the map"));
    addSwitch(column, settings::animation, tr("Animate"),
              tr("Missiles, bolts, blasts, blows and journeys. No key ever waits for one."));
    column.addStretch();
    return page;
}

} // namespace yendor
