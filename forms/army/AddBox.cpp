#include "forms/army/AddBox.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "model/army/ArmyText.h"
#include "model/exchange/RememberedWords.h"
#include "rules/base/Tr.h"

#include <QKeyEvent>

namespace vaward {

AddBox::AddBox(const ArmyCommands &commands, QWidget *overlaid)
    : m_commands(commands), m_preview(makeParagraph())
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
    const RuleSet &rules = *m_commands.army().rules;
    QStringList words{"3"};
    if (const QList<Tag> qualities = rules.tagsOf(Tag::Kind::Quality); !qualities.isEmpty())
        words.append(qualities.first().name.shown());
    words.append(rules.types.value(0).name.shown());
    setPlaceholderText(Tr::tr("Add: type a unit, such as “%1”").arg(words.join(' ')));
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

Result<Addition> AddBox::read() const
{
    const Army &army = m_commands.army();
    return readAddition(text(), army, m_commands.additionPlace(),
                        rememberedWords(m_commands.editing().workspace().library(), army.rules->id));
}

void AddBox::enter()
{
    const Result<Addition> addition = read();
    if (!addition)
        return;
    setText({});
    emit entered(*addition);
}

QString AddBox::describe(const Addition &addition) const
{
    const QString added = joinedWithAnd(addition.descriptions);
    const Division *division = findById(addition.army.divisions, m_commands.currentDivision());
    const QString summary = division ? Tr::tr("Enter adds to %1: %2").arg(divisionTitle(*division), added)
                                     : Tr::tr("Enter adds: %1").arg(added);
    return (QStringList{summary} + addition.remarks).join('\n');
}

void AddBox::updatePreview()
{
    QWidget *overlaid = m_preview->parentWidget();
    if (text().trimmed().isEmpty() || !hasFocus() || !overlaid->isAncestorOf(this))
        return m_preview->hide();
    const Result<Addition> addition = read();
    m_preview->setText(addition ? describe(*addition)
                                : markOf(Level::Warning) + ' ' + addition.error().message);
    setTextRole(m_preview, addition ? TextRole::Body : TextRole::Warning);
    setAccessibleDescription(m_preview->text());
    m_preview->setGeometry(QRect(mapTo(overlaid, QPoint(0, height() + scaled(2))),
                                 QSize(width(), m_preview->heightForWidth(width()))));
    m_preview->raise();
    m_preview->show();
}

} // namespace vaward
