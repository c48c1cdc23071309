#include "forms/army/AddBox.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "model/army/ArmyText.h"
#include "rules/base/Tr.h"

#include <QKeyEvent>

namespace vaward {

AddBox::AddBox(const Editing<Army> &editing, QWidget *overlaid)
    : m_editing(editing), m_preview(makeParagraph())
{
    named(this, "addBox", Tr::tr("Add units by typing"));
    suggestExample();
    m_preview->setParent(overlaid);
    m_preview->setObjectName("addPreview");
    m_preview->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_preview->setStyleSheet(
        QString("background: %1; border: 1px solid %2; border-radius: 4px; padding: 5px;")
            .arg(theme().band.name(), theme().outline.name()));
    m_preview->hide();
    connect(this, &QLineEdit::textChanged, this, &AddBox::updatePreview);
    connect(this, &QLineEdit::returnPressed, this, &AddBox::enter);
}

void AddBox::suggestExample()
{
    const RuleSet &rules = *m_editing.value().rules;
    QStringList words{"3"};
    if (const QList<Tag> qualities = rules.tagsOf(Tag::Kind::Quality); !qualities.isEmpty())
        words.append(qualities.first().name.shown());
    words.append(rules.types.value(0).name.shown());
    setPlaceholderText(Tr::tr("Add: type a unit, such as “%1”").arg(words.join(' ')));
}

void AddBox::setDivision(DivisionId division)
{
    m_division = division;
    updatePreview();
}

bool AddBox::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && text().isEmpty()) {
        // Straight after adding, Undo means the units, not the cleared text.
        const auto *key = static_cast<QKeyEvent *>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    const bool handled = QLineEdit::event(event);
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut
        || event->type() == QEvent::Resize)
        updatePreview();
    return handled;
}

void AddBox::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && !text().isEmpty())
        clear();
    else if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Down)
        emit left();
    else
        QLineEdit::keyPressEvent(event);
}

void AddBox::enter()
{
    const Result<QList<UnitPhrase>> phrases = readUnitPhrases(text(), m_editing.value());
    if (!phrases || phrases->isEmpty())
        return;
    setText({});
    emit entered(*phrases);
}

QString AddBox::describe(const QList<UnitPhrase> &phrases) const
{
    const Army &army = m_editing.value();
    QStringList units;
    QStringList remarks;
    for (const UnitPhrase &phrase : phrases) {
        Entry entry = phrase.entry;
        entry.numbers.resize(phrase.count);
        const QString details = entryDetails(army, entry);
        units.append(entryTitle(army, entry) + (details.isEmpty() ? QString() : " (" + details + ')'));
        if (!phrase.remark.isEmpty())
            remarks.append(phrase.remark);
    }
    const Division *division = findById(army.divisions, m_division);
    remarks.prepend(division
                        ? Tr::tr("Enter adds to %1: %2").arg(divisionTitle(*division), joinedWithAnd(units))
                        : Tr::tr("Enter adds: %1").arg(joinedWithAnd(units)));
    return remarks.join('\n');
}

void AddBox::updatePreview()
{
    QWidget *overlaid = m_preview->parentWidget();
    if (text().trimmed().isEmpty() || !hasFocus() || !overlaid->isAncestorOf(this))
        return m_preview->hide();
    const Result<QList<UnitPhrase>> phrases = readUnitPhrases(text(), m_editing.value());
    m_preview->setText(phrases ? describe(*phrases) : markOf(Level::Warning) + ' ' + phrases.error().message);
    setTextRole(m_preview, phrases ? TextRole::Body : TextRole::Warning);
    setAccessibleDescription(m_preview->text());
    m_preview->setGeometry(QRect(mapTo(overlaid, QPoint(0, height() + scaled(2))),
                                 QSize(width(), m_preview->heightForWidth(width()))));
    m_preview->raise();
    m_preview->show();
}

} // namespace vaward
