#include "forms/fields/FieldControl.h"

#include "forms/common/Controls.h"
#include "forms/common/FlowLayout.h"
#include "forms/common/Theme.h"
#include "forms/emblems/EmblemPainter.h"
#include "forms/emblems/PictureField.h"
#include "forms/fields/DiceTableEditor.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QStandardItemModel>

namespace vaward {
namespace {

/// A line of text, which is reported only while the field has no objection to it.
class LineControl : public FieldControl
{
public:
    LineControl(const RuleField &field, Report report, QWidget *parent)
        : FieldControl(field, std::move(report), parent)
    {
        m_edit->setMinimumWidth(scaled(field.objection ? 90 : 190));
        if (field.objection)
            m_edit->setMaximumWidth(scaled(140));
        adopt(m_edit);
        connect(m_edit, &QLineEdit::textEdited, this, [this](const QString &text) {
            const QString objection = this->field().objection ? this->field().objection(text) : QString();
            object(objection);
            if (objection.isEmpty())
                this->report(text);
        });
        connect(m_edit, &QLineEdit::editingFinished, this, [this] { showValue(); });
    }

private:
    void showValue() override
    {
        object({});
        m_edit->setPlaceholderText(field().placeholder);
        if (m_edit->text() == field().value.toString())
            return;
        m_edit->setText(field().value.toString());
        if (!m_edit->hasFocus())
            m_edit->setCursorPosition(0);
    }

    QLineEdit *m_edit = new QLineEdit;
};

/// Several lines of text.
class ParagraphControl : public FieldControl
{
public:
    ParagraphControl(const RuleField &field, Report report, QWidget *parent)
        : FieldControl(field, std::move(report), parent)
    {
        m_edit->setTabChangesFocus(true);
        m_edit->setFixedHeight(scaled(72));
        m_edit->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        adopt(m_edit);
        connect(m_edit, &QPlainTextEdit::textChanged, this, [this] { this->report(m_edit->toPlainText()); });
    }

private:
    void showValue() override
    {
        const QSignalBlocker quiet(m_edit);
        if (m_edit->toPlainText().trimmed() != field().value.toString())
            m_edit->setPlainText(field().value.toString());
    }

    QPlainTextEdit *m_edit = new QPlainTextEdit;
};

/// A box to tick.
class FlagControl : public FieldControl
{
public:
    FlagControl(const RuleField &field, Report report, QWidget *parent)
        : FieldControl(field, std::move(report), parent), m_box(new QCheckBox(withoutMnemonic(field.label)))
    {
        if (isInSentence(field))
            m_box->setMinimumHeight(scaled(28));
        adopt(m_box);
        connect(m_box, &QCheckBox::clicked, this, [this](bool on) { this->report(on); });
    }

private:
    void showValue() override { m_box->setChecked(field().value.toBool()); }

    QCheckBox *m_box;
};

/// Shows 0.5 and 60, not 0.50 and 60.00.
class TidySpinBox : public QDoubleSpinBox
{
    QString textFromValue(double value) const override
    {
        QLocale plain = locale();
        plain.setNumberOptions(QLocale::OmitGroupSeparator);
        return plain.toString(value);
    }
};

/// A whole or decimal number.
class NumberControl : public FieldControl
{
public:
    NumberControl(const RuleField &field, Report report, QWidget *parent)
        : FieldControl(field, std::move(report), parent)
    {
        const bool whole = field.kind == RuleField::Kind::Number;
        m_box->setDecimals(whole ? 0 : 2);
        m_box->setFixedWidth(scaled(whole ? 76 : 100));
        adopt(m_box);
        connect(m_box, &QDoubleSpinBox::valueChanged, this, [this, whole](double value) {
            this->report(whole ? QVariant(qRound(value)) : QVariant(value));
        });
    }

private:
    void showValue() override
    {
        const QSignalBlocker quiet(m_box);
        const double value = field().value.toDouble();
        m_box->setRange(std::min(value, field().range.lowest), std::max(value, field().range.highest));
        m_box->setSuffix(field().suffix);
        m_box->setValue(value);
    }

    QDoubleSpinBox *m_box = new TidySpinBox;
};

/// One choice from a list.
class OneOfControl : public FieldControl
{
public:
    OneOfControl(const RuleField &field, Report report, QWidget *parent)
        : FieldControl(field, std::move(report), parent)
    {
        m_box->setMaxVisibleItems(20);
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        adopt(m_box);
        connect(m_box, &QComboBox::currentIndexChanged, this, [this] {
            if (m_box->currentData().isValid())
                this->report(m_box->currentData());
            showValue();
        });
    }

private:
    void showValue() override
    {
        const QSignalBlocker quiet(m_box);
        if (m_offered != field().choices)
            offer(field().choices);
        m_box->setCurrentIndex(m_box->findData(field().value.toString()));
    }

    void offer(const RuleChoices &choices)
    {
        m_offered = choices;
        m_box->clear();
        QString group;
        int widest = 0;
        for (const RuleChoice &choice : choices) {
            if (choice.group != std::exchange(group, choice.group) && !group.isEmpty())
                addHeading(group);
            m_box->addItem(choice.name, choice.key.isNull() ? QString("") : choice.key);
            widest = std::max(widest, QFontMetrics(bodyFont()).horizontalAdvance(choice.name) + scaled(40));
        }
        if (field().key == "emblem")
            showEmblemsIn(*m_box, [&](int item) { return json::named<Emblem>(choices[item].key); });
        // It gives way in a narrow form.
        const int most = !isInSentence(field()) ? 400 : choices.size() > 15 ? 170 : 290;
        m_box->setMinimumWidth(std::min(widest, scaled(120)));
        m_box->setMaximumWidth(std::min(widest, scaled(most)));
        m_box->view()->setMinimumWidth(std::min(widest, scaled(640)));
    }

    void addHeading(const QString &text)
    {
        auto *heading = new QStandardItem(text.toUpper());
        heading->setFlags(Qt::NoItemFlags);
        heading->setFont(bodyFont(10, QFont::DemiBold));
        static_cast<QStandardItemModel *>(m_box->model())->appendRow(heading);
    }

    QComboBox *m_box = new QComboBox;
    RuleChoices m_offered;
};

/// A chip for each that is chosen, and a menu of the rest.
class SomeOfControl : public FieldControl
{
public:
    SomeOfControl(const RuleField &field, Report report, QWidget *parent)
        : FieldControl(field, std::move(report), parent), m_flow(new FlowLayout(m_chips))
    {
        adopt(m_chips);
        m_add->setAccessibleName(Tr::tr("%1: add").arg(field.label));
        m_add->setMenu(new QMenu(m_add));
        m_flow->addWidget(m_add);
        connect(m_add->menu(), &QMenu::aboutToShow, this, [this] { fillMenu(); });
    }

    QList<QWidget *> stops() const override { return m_shown + QList<QWidget *>{m_add}; }

private:
    void choose(const QString &key, bool on)
    {
        QStringList keys = field().value.toStringList();
        keys.removeAll(key);
        report(on ? keys + QStringList{key} : keys);
        showValue();
        m_add->setFocus();
    }

    void fillMenu()
    {
        QMenu *menu = m_add->menu();
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu *>());
        QHash<QString, QMenu *> groups;
        for (const RuleChoice &choice : field().choices) {
            if (field().value.toStringList().contains(choice.key))
                continue;
            if (!groups.contains(choice.group))
                groups[choice.group] =
                    choice.group.isEmpty() ? menu : menu->addMenu(withoutMnemonic(choice.group));
            groups[choice.group]->addAction(withoutMnemonic(choice.name), this,
                                            [this, key = choice.key] { choose(key, true); });
        }
        if (groups.isEmpty())
            menu->addAction(Tr::tr("Nothing more to add"))->setEnabled(false);
    }

    void showValue() override
    {
        m_add->setObjectName(m_chips->objectName() + "-add");
        m_flow->removeWidget(m_add);
        clearLayout(m_flow);
        m_shown.clear();
        for (const RuleChoice &choice : field().choices) {
            if (!field().value.toStringList().contains(choice.key))
                continue;
            QPushButton *chip = makeChip(m_chips->objectName() + '-' + choice.key, choice.name + "  ×", true);
            chip->setAccessibleName(Tr::tr("Remove %1").arg(choice.name));
            connect(chip, &QPushButton::clicked, this, [this, key = choice.key] { choose(key, false); });
            m_flow->addWidget(chip);
            QWidget::setTabOrder(m_shown.isEmpty() ? m_add : m_shown.last(), chip);
            m_shown.append(chip);
        }
        m_flow->addWidget(m_add);
    }

    QWidget *m_chips = new QWidget;
    FlowLayout *m_flow;
    QPushButton *m_add = makeButton({}, Tr::tr("+ Add"), ButtonRole::Chip);
    QList<QWidget *> m_shown;
};

/// A photograph, with its buttons.
class PictureControl : public FieldControl
{
public:
    PictureControl(const RuleField &field, Report report, QWidget *parent)
        : FieldControl(field, std::move(report), parent),
          m_picture(new PictureField(field.key, field.label, [this](const QString &picture) {
              this->report(picture);
              showValue();
          }))
    {
        adopt(m_picture);
    }

    QList<QWidget *> stops() const override { return m_picture->buttons(); }

private:
    void showValue() override { m_picture->present(field().value.toString()); }

    PictureField *m_picture;
};

/// A button, which has no value.
class ActionControl : public FieldControl
{
public:
    ActionControl(const RuleField &field, Report report, QWidget *parent)
        : FieldControl(field, std::move(report), parent)
    {
        const bool quiet = field.placing == RuleField::Placing::InSentence;
        QPushButton *button = makeButton({}, field.label, quiet ? ButtonRole::Quiet : ButtonRole::Chip);
        if (quiet)
            button->setMinimumHeight(scaled(28));
        adopt(button);
        connect(button, &QPushButton::clicked, this, [this] { this->report({}); });
    }

private:
    void showValue() override {}
};

FieldControl *controlFor(const RuleField &field, FieldControl::Report report, QWidget *parent)
{
    switch (field.kind) {
    case RuleField::Kind::Line:
        return new LineControl(field, std::move(report), parent);
    case RuleField::Kind::Paragraph:
        return new ParagraphControl(field, std::move(report), parent);
    case RuleField::Kind::Flag:
        return new FlagControl(field, std::move(report), parent);
    case RuleField::Kind::Number:
    case RuleField::Kind::Decimal:
        return new NumberControl(field, std::move(report), parent);
    case RuleField::Kind::OneOf:
        return new OneOfControl(field, std::move(report), parent);
    case RuleField::Kind::SomeOf:
        return new SomeOfControl(field, std::move(report), parent);
    case RuleField::Kind::Picture:
        return new PictureControl(field, std::move(report), parent);
    case RuleField::Kind::Table:
        return new DiceTableEditor(field, std::move(report), parent);
    case RuleField::Kind::Action:
        break;
    }
    return new ActionControl(field, std::move(report), parent);
}

} // namespace

bool isInSentence(const RuleField &field)
{
    return field.placing == RuleField::Placing::OpensSentence
           || field.placing == RuleField::Placing::InSentence;
}

FieldControl *FieldControl::create(const RuleField &field, const QString &objectName, Report report,
                                   QWidget *parent)
{
    FieldControl *control = controlFor(field, std::move(report), parent);
    named(control->m_control, objectName, field.label);
    control->showValue();
    return control;
}

FieldControl::FieldControl(RuleField field, Report report, QWidget *parent)
    : QWidget(parent), m_field(std::move(field)), m_report(std::move(report))
{}

bool FieldControl::suits(const RuleField &field) const
{
    return field.kind == m_field.kind && field.label == m_field.label && field.lead == m_field.lead
           && field.placing == m_field.placing && field.hint == m_field.hint;
}

void FieldControl::present(const RuleField &field)
{
    const bool same = field.value == m_field.value && field.choices == m_field.choices
                      && field.suffix == m_field.suffix && field.placeholder == m_field.placeholder
                      && field.range.lowest == m_field.range.lowest
                      && field.range.highest == m_field.range.highest;
    m_field = field;
    showTitle();
    if (!same && !m_reporting)
        showValue();
}

void FieldControl::showTitle()
{
    const QString title = m_field.label + (m_field.ruled ? " †" : "");
    if (m_title)
        m_title->setText(title);
    else if (auto *box = qobject_cast<QCheckBox *>(m_control))
        box->setText(withoutMnemonic(title));
}

void FieldControl::adopt(QWidget *control)
{
    using enum RuleField::Kind;
    m_control = control;
    const bool inSentence = isInSentence(m_field);
    auto *layout = new QBoxLayout(inSentence ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
    layout->setContentsMargins({});
    layout->setSpacing(scaled(inSentence ? 6 : 3));
    if (!m_field.lead.isEmpty())
        layout->addWidget(makeLabel(m_field.lead, TextRole::Muted));
    else if (!inSentence && m_field.kind != Flag && m_field.kind != Action)
        m_title = makeLabel(m_field.label, TextRole::Section);
    if (m_title)
        layout->addWidget(m_title);
    layout->addWidget(control, 0, m_field.kind == Action ? Qt::AlignLeft : Qt::Alignment());
    m_hint = makeLabel({}, TextRole::Small);
    m_hint->setWordWrap(m_field.kind == Paragraph || m_field.kind == SomeOf || m_field.kind == OneOf
                        || m_field.kind == Table);
    layout->addWidget(m_hint);
    object({});
    showTitle();
    if (m_field.kind != SomeOf && m_field.kind != Picture && m_field.kind != Action)
        control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(this);
}

void FieldControl::report(const QVariant &value)
{
    m_field.value = value;
    m_reporting = true;
    m_report(value);
    m_reporting = false;
}

void FieldControl::object(const QString &objection)
{
    m_hint->setText(objection.isEmpty() ? m_field.hint : objection);
    setTextRole(m_hint, objection.isEmpty() ? TextRole::Small : TextRole::Error);
    m_hint->setHidden(m_hint->text().isEmpty());
}

bool FieldControl::eventFilter(QObject *, QEvent *event)
{
    // Scrolling past a control must not change it.
    if (event->type() == QEvent::Wheel && !m_control->hasFocus()) {
        event->ignore();
        return true;
    }
    // Undo is the document's, not one text box's.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<QKeyEvent *>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
    return false;
}

} // namespace vaward
