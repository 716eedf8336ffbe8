/** The words that standard and common bones and display groups are named from, as English MMD spells them. */
export const BONE_VOCABULARY = `
  全ての親=master, 操作中心=view center, センター=center, グルーブ=groove, 腰=waist, 上半身=upper body, 下半身=lower body,
  首=neck, 頭=head, 頭部=head, 両目=eyes, 目=eye, 肩=shoulder, 鎖骨=collar bone, 腕=arm, ひじ=elbow, 肘=elbow, 手首=wrist,
  手捩=wrist twist, 手=hand, 足=leg, 脚=leg, ひざ=knee, 膝=knee, 足首=ankle, つま先=toe, 爪先=toe, 足先=toe, かかと=heel,
  親指=thumb, 人指=fore, 人差指=fore, 人差し指=fore, 中指=middle, 薬指=third, 小指=little, 指=fingers, 胸=chest, 尻=hip,
  あご=jaw, 顎=jaw, 舌=tongue, 歯=teeth, 眉=brow, 口=mouth, 耳=ear, 顔=face, 体=body, 表情=expressions, その他=other,
  髪=hair, アホ毛=ahoge, あほ毛=ahoge, ハネ毛=cowlick, もみあげ=sideburn, モミアゲ=sideburn, ポニテ=ponytail,
  ツインテ=twintail, ツインテール=twintail, 三つ編み=braid, しっぽ=tail, 尻尾=tail, 羽=wing, 翼=wing, 服=clothes,
  スカート=skirt, 袖=sleeve, 裾=hem, すそ=hem, 襟=collar, ネクタイ=necktie, リボン=ribbon, マフラー=scarf, 帯=sash,
  ベルト=belt, コート=coat, マント=cape, クローク=cloak, フード=hood, 帽子=hat, メガネ=glasses, 眼鏡=glasses,
  イヤリング=earring, ヘッドフォン=headphones, マイク=mic, 飾り=ornament, 飾=ornament, アクセサリ=accessory,
  前=front, 後=back, 後ろ=back, 横=side, 中=middle, 上=upper, 下=lower, 内=inner, 外=outer, 先=tip, 元=base, 親=parent,
  捩=twist, 捩れ=twist, 補助=helper, 補=helper, 連動=link, 連=link, 調整=adjust, 操作=control, 戻=return, 光=light,
  ハイライト=highlight, キャンセル=cancel, ダミー=dummy, 物理=physics, 回転=rotation, 握り=grip, 握=grip, 拡散=spread,
  ボーン=bone, 新規=new`;

/** The words of morph names. Some differ in meaning from bone words: 上 alone raises the brows. */
export const MORPH_VOCABULARY = `
  あ=a, い=i, う=u, え=e, お=o, ん=n, ワ=wa, ω=omega, ▲=triangle, ∧=pout, □=square, にやり=grin, にっこり=beam,
  えー=eh, ぺろっ=tongue out, てへぺろ=cheeky tongue, はんっ!=scoff, 叫び=shout, への字=frown, 口角上げ=mouth corners up,
  口角下げ=mouth corners down, 口横広げ=mouth wide, 口横狭め=mouth narrow, 歯無し上=no upper teeth, 歯無し下=no lower teeth,
  まばたき=blink, 瞬き=blink, 笑い=smile, ウィンク=wink, ウインク=wink, はぅ=squint, なごみ=calm, びっくり=surprised,
  驚き=surprised, じと目=half-lidded, ジト目=half-lidded, キリッ=sharp, なぬ!=shocked, はちゅ目=round eyes, 星目=starry eyes,
  はぁと=heart eyes, 瞳小=small pupils, 瞳大=large pupils, たれ目=droopy eyes, つり目=upturned eyes, 細目=narrow eyes,
  見開き=wide eyes, 白目=blank eyes, 恐ろしい子!=blank eyes, ぐるぐる=dizzy, 光下=highlight down, ハイライト消=no highlight,
  ハイライト消し=no highlight, 映り込み消=no reflection, 縦潰れ=flattened, 横潰れ=narrowed, 瞳=pupils, 目=eyes, 口=mouth,
  真面目=serious, 困る=troubled, 困り=troubled, にこり=cheerful, 怒り=anger, 悲しい=sad, 悲しみ=sad, 不機嫌=sullen,
  上=up, 下=down, 前=forward, 眉頭=inner brow, 眉=brows, 平行=level, 照れ=blush, 頬染め=blush, 赤面=blush, 青ざめ=pale,
  がーん=gloom, 涙=tears, 汗=sweat, 輪郭=outline, メガネ=glasses, 眼鏡=glasses`;
