#include "forms/exchange/LineCorrector.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "rules/base/Limits.h"
#include "rules/base/Tr.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QSpinBox>

namespace vaward {

LineCorrector::LineCorrector(QWidget *parent)
    : QFrame(parent), m_title(makeLabel({}, TextRole::Strong)), m_roles(new QButtonGroup(this)),
      m_border(makeButton("border", Tr::tr("Begin an army here"))),
      m_confirm(makeButton("confirm", Tr::tr("That is right"))), m_grid(new QGridLayout(new QWidget)),
      m_scroller(makeScroller(m_grid->parentWidget()))
{
    setObjectName("corrector");
    const std::tuple<LineRole, const char *, QString> roles[] = {
        {LineRole::Army, "asArmy", Tr::tr("An army")},
        {LineRole::Division, "asDivision", Tr::tr("A division")},
        {LineRole::Units, "asUnits", Tr::tr("Units")},
        {LineRole::Character, "asCharacter", Tr::tr("A character")},
        {LineRole::Nothing, "asNothing", Tr::tr("Nothing")}};
    auto *choices = new QHBoxLayout;
    choices->setSpacing(6);
    choices->addWidget(m_title);
    for (const auto &[role, name, text] : roles) {
        QPushButton *chip = makeChip(name, text);
        m_roles->addButton(chip, int(role));
        choices->addWidget(chip);
    }
    choices->addStretch();
    auto *actions = new QVBoxLayout;
    actions->addWidget(m_confirm);
    actions->addStretch();
    choices->addWidget(m_border);
    auto *below = new QHBoxLayout;
    below->addWidget(m_scroller, 1);
    below->addLayout(actions);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->addLayout(choices);
    column->addLayout(below);
    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnStretch(2, 1);
    m_grid->setAlignment(Qt::AlignTop);
    // One height for every line, so that the table does not jump under the pointer.
    m_scroller->setFixedHeight(scaled(84));
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);

    connect(m_roles, &QButtonGroup::idClicked, this, [this](int role) {
        change([role](LineCorrection &correction) { correction = {.role = LineRole(role)}; });
    });
    connect(m_border, &QPushButton::clicked, this, [this] {
        change([this](LineCorrection &correction) {
            correction.parts = !m_line.opensArmy;
            if (correction.role == LineRole::Army)
                correction.role.reset();
        });
    });
    connect(m_confirm, &QPushButton::clicked, this,
            [this] { change([](LineCorrection &correction) { correction.confirmed = true; }); });
}

void LineCorrector::setLine(const ListLine &line, const LineCorrection &correction,
                            const QList<UnitType> &chart, bool mayPart)
{
    constexpr qsizetype mostRows = 40;
    constexpr int longestShown = 50;
    m_line = line;
    m_correction = correction;
    m_title->setText(Tr::tr("Line %1 is").arg(line.number));
    m_roles->button(int(line.role))->setChecked(true);
    setButtonText(m_border, line.opensArmy ? Tr::tr("Join to the army above") : Tr::tr("Begin an army here"));
    m_border->setVisible(mayPart);
    m_confirm->setVisible(line.status != ListLine::Status::Unread && !line.why.isEmpty());
    // Rows that stay keep the focus.
    if (const qsizetype count = std::min(line.units.size(), mostRows);
        count != m_rows.size() || chart != m_chart)
        makeRows(count, chart);
    for (qsizetype place = 0; place < m_rows.size(); ++place) {
        const UnitsRow &row = m_rows[place];
        const QSignalBlocker quietCount(row.count);
        const QSignalBlocker quietType(row.type);
        row.count->setValue(line.units[place].count);
        row.type->setCurrentIndex(std::max(0, row.type->findData(line.units[place].type.text())));
        row.words->setText(line.units[place].words.simplified().left(longestShown));
    }
}

void LineCorrector::makeRows(qsizetype count, const QList<UnitType> &chart)
{
    m_chart = chart;
    m_rows.clear();
    clearLayout(m_grid);
    QWidget *last = m_border;
    for (int place = 0; place < count; ++place) {
        const QString number = QString::number(place + 1);
        const UnitsRow row{named(new QSpinBox, "count" + number, Tr::tr("Count")),
                           named(new QComboBox, "type" + number, Tr::tr("Type")),
                           makeLabel({}, TextRole::Muted)};
        row.count->setRange(0, limits::unitsInArmy);
        row.count->setKeyboardTracking(false);
        row.type->setMinimumWidth(scaled(200));
        row.type->setMaxVisibleItems(16);
        row.type->addItem(Tr::tr("Choose a type…"), QString());
        for (const UnitType &type : chart)
            row.type->addItem(type.name.shown(), type.id.text());
        row.words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_grid->addWidget(row.count, place, 0);
        m_grid->addWidget(row.type, place, 1);
        m_grid->addWidget(row.words, place, 2);
        setTabOrder(last, row.count);
        setTabOrder(row.count, last = row.type);
        connect(row.count, &QSpinBox::valueChanged, this, [this, place](int value) {
            change([&](LineCorrection &correction) { correction.counts.insert(place, value); });
        });
        connect(row.type, &QComboBox::currentIndexChanged, this, [this, place, row] {
            change([&](LineCorrection &correction) {
                correction.types.insert(place, TypeId(row.type->currentData().toString()));
            });
        });
        m_rows.append(row);
    }
}

void LineCorrector::change(const std::function<void(LineCorrection &)> &edit)
{
    LineCorrection correction = m_correction;
    edit(correction);
    emit corrected(QString(m_line.key), correction);
}

} // namespace vaward
