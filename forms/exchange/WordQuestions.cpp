#include "forms/exchange/WordQuestions.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"

#include <QComboBox>
#include <QGridLayout>

namespace vaward {
namespace {

/// The types that the word could mean come first.
QComboBox *makeTypeChoice(const WordQuestion &question, const RuleSet &rules)
{
    auto *choice = new QComboBox;
    choice->setMinimumWidth(scaled(200));
    choice->setMaxVisibleItems(16);
    choice->addItem(Tr::tr("Choose a type…"), QString());
    QList<UnitType> types = rules.types;
    const auto others = std::ranges::stable_partition(
        types, [&](const UnitType &type) { return question.choices.contains(type.id); });
    for (const UnitType &type : std::as_const(types))
        choice->addItem(type.name.shown(), type.id.text());
    if (!question.choices.isEmpty() && !others.empty())
        choice->insertSeparator(choice->count() - int(others.size()));
    return choice;
}

QString questionText(const QString &word, bool answered)
{
    constexpr int longestShown = 40;
    return answered
               ? Tr::tr("“%1” is remembered as").arg(word.left(longestShown))
               : markOf(Level::Warning) + u' ' + Tr::tr("What does “%1” mean?").arg(word.left(longestShown));
}

} // namespace

WordQuestions::WordQuestions(QWidget *parent)
    : QFrame(parent), m_grid(new QGridLayout(new QWidget)), m_scroller(makeScroller(m_grid->parentWidget()))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_scroller);
    setObjectName("questions");
    setProperty("role", "notice");
    m_grid->setColumnStretch(2, 1);
    m_grid->setHorizontalSpacing(12);
    m_grid->setVerticalSpacing(6);
    hide();
}

void WordQuestions::setQuestions(const QList<WordQuestion> &questions, const SharedRules &rules,
                                 const Meanings &answers)
{
    QStringList shown{rules->id.text()};
    for (const WordQuestion &question : questions)
        shown.append(question.word);
    if (std::exchange(m_shown, shown) == shown)
        return;

    clearLayout(m_grid);
    for (int row = 0; row < questions.size(); ++row) {
        const QString word = questions[row].word;
        QComboBox *choice =
            named(makeTypeChoice(questions[row], *rules), "meaning" + QString::number(row + 1),
                  Tr::tr("What does “%1” mean?").arg(word));
        choice->setCurrentIndex(std::max(0, choice->findData(answers.value(word.toLower(), ""))));
        QLabel *label = makeLabel(questionText(word, choice->currentIndex() > 0));
        m_grid->addWidget(label, row, 0);
        m_grid->addWidget(choice, row, 1);
        connect(choice, &QComboBox::currentIndexChanged, this, [this, word, choice, label](int index) {
            label->setText(questionText(word, index > 0));
            emit answered(word, TypeId(choice->currentData().toString()));
        });
    }
    // Half a row shows that there are more below.
    constexpr double mostRowsInSight = 4.5;
    const int row = questions.isEmpty() ? 0
                                        : m_grid->itemAtPosition(0, 1)->widget()->sizeHint().height()
                                              + m_grid->verticalSpacing();
    const QMargins margins = m_grid->contentsMargins();
    m_scroller->setFixedHeight(qRound(row * std::min<double>(questions.size(), mostRowsInSight))
                               + margins.top() + margins.bottom());
    setVisible(!questions.isEmpty());
}

} // namespace vaward
