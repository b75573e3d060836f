### Patterns

patterns-waiting = 正在计算…
patterns-every-hour = 每天的每个小时
patterns-usual-day = 平常的一天
patterns-weekdays = 工作日
patterns-weekends = 周末
patterns-days-of-week = 一周各天
patterns-mean-energy = 平均电量
patterns-months = 各月与上年对比
patterns-these-months = 这些月份
patterns-year-before = 上年同期
patterns-months-with-gaps = 读数缺失超过一成的月份不计入。
patterns-months-add-year = 只显示完整的月份。添加去年的文件即可对比。
patterns-months-none = 需要一整月的读数。
patterns-temperature = 电量与气温的关系
patterns-temperature-none = 添加天气文件，看看有多少用电随天气变化。
patterns-temperature-day = 一天
patterns-temperature-line = 该气温下的预计值
patterns-temperature-too-few = 每个点代表一天。需要三周的数据才能判断用电是否随天气变化。
patterns-temperature-flat = 这些日子里，您的用电与气温没有明显关系。
patterns-temperature-cold = 低于约 { $temperature } 时，气温每降一度，每天多用电约 { $energy }。这些日子的用电约有 { $share } 与天冷有关。
patterns-temperature-heat = 高于约 { $temperature } 时，气温每升一度，每天多用电约 { $energy }。这些日子的用电约有 { $share } 与天热有关。
