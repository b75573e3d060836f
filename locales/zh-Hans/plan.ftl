### The plan, and whether the home uses a lot

plan-title = 可以怎么做
plan-none = 这些读数中没有明显值得改变的地方。再添加一个电价方案，看看更换是否划算。
plan-none-without-prices = 这些读数中没有明显值得改变的地方。输入电价后，Meterlens 还能评估电价方案、低价时段和光伏板。
plan-without-prices = 输入电价后，Meterlens 可以把这些换算成金额，还能评估电价方案、低价时段和光伏板。
plan-overlap = 每项节省都是只做该项改变时的估算，不能相加。
plan-saving-or-more = 每年可能节省 { $amount } 或更多
plan-see-tariffs = 比较电价方案
plan-see-what-if = 试试其他容量和价格
plan-see-appliance = 查看运行时间
plan-see-evidence = 查看依据
plan-switch = 改用“{ $name }”
plan-switch-why = 按您现在的习惯，该方案一年约需 { $then }，而您目前的方案需 { $now }。
plan-move = { $appliance }：在 { $start } 启动
plan-move-why = 按现在的使用时间，每年电费约 { $cost }。节省额按每天在最便宜的时段运行计算，该时段多从这个时间开始。
plan-move-estimated-why = { plan-move-why }这是仅凭电表估算的，请核实这些时间是否确实是它在运行。
plan-always-on = 找出从不关闭的设备
plan-always-on-why = { $dates }，常开设备（不含冰箱）的平均功率为 { $watts }。节省额按降到一般水平 { $target } 计算。可以关掉插座电源一晚，找出是哪些设备。
plan-always-on-rose-why = 常开设备的功率已从 { $target } 升至 { $watts }。节省额按恢复原水平计算。请找找新添的或忘了关的设备。
plan-check = { $appliance }：检查设置和状况
plan-check-why = 它现在每天用电约 { $after }，以前为 { $before }。节省额按恢复原水平计算。
plan-heating = 把取暖温度调低 { $degrees }
plan-cooling = 把制冷温度调高 { $degrees }
plan-heating-and-cooling = 取暖调低 { $degrees }，制冷调高 { $degrees }
plan-degree-fitted = 根据您的用电随天气变化的情况，每调 { $degrees } 可省其中约 { $share }。
plan-degree-assumed = 假定每调 { $degrees } 可省其中的 { $share }。
plan-buy-panels = 咨询光伏板报价
plan-buy-panels-why = 节省额按无遮挡屋顶安装 { $kwp } kWp，用您自己的读数测算。
plan-buy-battery = 咨询储能电池报价
plan-buy-battery-why = 节省额按 { $kwh } kWh 容量，用您自己的读数测算。
plan-payback = 按 { $price } 的价格，{ $soonest } 至 { $latest } 年可回本。
plan-payback-assumed = 按假定价格 { $price }，{ $soonest } 至 { $latest } 年可回本。
plan-panels = 请人检查光伏板
plan-panels-why = 自 { $date }起没有电量上网，此前 { $days } 天日均上网 { $energy }。节省额按此水平上网一年计算。如果不是积雪或新装电池所致，请先检查逆变器。
benchmark-title = 这算多吗？
benchmark-less = 不多：比全国水平低约 { $share }
benchmark-ordinary = 不多：接近全国水平
benchmark-more = 约为全国水平的 { $times } 倍
benchmark-used = 在读数的最后一年，此住宅用电约 { $energy }。
benchmark-would-use = 按现有读数推算，此住宅每年大约用电 { $energy }。
benchmark-bought = 在读数的最后一年，除光伏板供电外，此住宅购电约 { $energy }。
benchmark-would-buy = 按现有读数推算，除光伏板供电外，此住宅每年大约购电 { $energy }。
benchmark-in-country =
    { $code ->
        [DE] 在德国
        [ES] 在西班牙
        [GB] 在英国
        [IE] 在爱尔兰
        [IT] 在意大利
        [NL] 在荷兰
        [RO] 在罗马尼亚
        [SE] 在瑞典
       *[US] 在美国
    }
benchmark-mean = { $country }，每户平均用电 { $energy }（{ $source }）。
benchmark-typical = { $country }，一般家庭用电 { $energy }（{ $source }）。
benchmark-two-people = { $country }，两口之家平均用电 { $energy }（{ $source }）。
benchmark-second-hand = { $source }，转引自他方
benchmark-large-loads = 您家约有 { $energy } 用于取暖、制冷、热水、汽车或泳池，而许多家庭在这些方面并不用电。
benchmark-homes-differ = 人口多、用电取暖或有电动汽车，都会增加用电量。
