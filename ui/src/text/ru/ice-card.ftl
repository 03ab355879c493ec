### Model-translated from English. To correct a message, see docs/translating.md.

ice-title = Ice Field
ice-tagline = Найдите ракетницу вместе
ice-results = Результаты
ice-card-saved = Ice Field, раунд { $round }
ice-figure-won = Победы
ice-figure-lost = Поражения
ice-figure-fewest = Минимум раундов
ice-figure-watched = Просмотры
ice-figure-medals = Медали
