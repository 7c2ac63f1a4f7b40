import { plurals } from "../../../old-base/words/plural.js";
import rules from "../../../old-base/words/rules/es.js";

const { form, counted } = plurals("es");

/** @param {number} count */
const corners = (count) => counted(count, "esquina", "esquinas");

/** @type {typeof import("./en.js").default} */
export default {
  rules,

  who: {
    title: "¿Quién juega?",
    choose: "Elegir",
    guest: "Visitante",
    someoneNew: "Alguien nuevo",
    showAll: "Todos",
    find: "Buscar un nombre",
    chair: (color, name) => `${color}: ${name}`,
    whoPlays: { dark: "¿Quién lleva Oscuro?", light: "¿Quién lleva Claro?" },
    strength: "Su nivel",
    far: "Quién se sienta enfrente",
    counts: { label: "Contar esta partida", hint: "El resultado se suma al marcador." },
    keepsWinning: (name) => `${name} ganó las tres últimas. Así puede estar más igualado.`,
    giveCorners: (name, count) => `Dar a ${name} ${corners(count)} de ventaja`,
    playEven: "Jugar sin ventaja",
    waiting: (count) => counted(count, "partida te espera", "partidas te esperan"),
    start: "Empezar",
    shelvesGame: "La partida no ha terminado. ¿Empezar otra? La anterior se guardará en el estante.",
    dropsGame: "La partida no ha terminado y este navegador no la está guardando. Una nueva la sustituiría.",
    swap: "Cambiar colores",
    keepPlaying: "Seguir jugando",
  },

  summary: {
    rules: { neighborhood: "Reglas del barrio", classic: "Reglas clásicas", own: "Reglas propias" },
    headStart: (name, count) => `${corners(count)} para ${name}`,
    takebacks: { ask: "Deshacer de común acuerdo", none: "Sin deshacer" },
    noAdvice: "Sin consejos",
    adviceFor: (name) => `Consejos solo para ${name}`,
    stop: (time) => `Hora de parar: ${time}`,
    evenOpening: "Apertura igualada al azar",
    resigning: "Se puede abandonar",
    twoHomes: "Desde dos casas",
  },

  home: {
    title: "Jugar desde dos casas",
    question: "Quién juega en este dispositivo",
    both: "Los dos",
    together: "Estamos en la misma mesa.",
    only: (name) => `Solo ${name}`,
    byLink: "Cada jugada va a la otra casa en un enlace.",
  },

  name: {
    label: "Nombre",
    add: "Añadir",
    rename: "Cambiar el nombre",
    save: "Guardar",
    staysHere: "Los nombres se quedan en este dispositivo, salvo que los envíes en un enlace o una copia.",
    taken: (name) => `${name} ya está aquí. Si es otra persona, añade una inicial o un apodo.`,
    takenMerge: (name) => `${name} ya está aquí. Si son la misma persona, une las dos.`,
    thatIsMe: (name) => `Elegir a ${name}`,
    refused: {
      empty: "Escribe primero un nombre.",
      too_long: "Un nombre puede tener hasta 60 letras.",
      not_saved: "No se pudo guardar: el almacenamiento del navegador está lleno o desactivado.",
    },
  },

  everyone: { title: "Personas", hidden: "Oculta" },

  person: {
    title: "Persona",
    gone: "Esta persona ya no está en este dispositivo.",
    games: "Partidas",
    count: (count) => `${count.toLocaleString("es")} en el estante`,
    record: "Contra cada rival",
    guests: "Visitantes",
    results: (wins, losses, draws) => `Ganadas: ${wins}, perdidas: ${losses}${draws > 0 ? `, empates: ${draws}` : ""}`,
    beaten: "Niveles de la máquina vencidos",
    help: "Ayudas",
    mark: "Distintivo",
    picture: "Dibujo",
    pictures: {
      star: "Estrella",
      heart: "Corazón",
      sun: "Sol",
      moon: "Luna",
      flower: "Flor",
      leaf: "Hoja",
      cat: "Gato",
      dog: "Perro",
      bird: "Pájaro",
      fish: "Pez",
      anchor: "Ancla",
      music: "Música",
      cup: "Taza",
    },
    color: "Color",
    colors: ["Marrón", "Azul", "Morado", "Verde", "Ocre", "Granate", "Turquesa", "Añil"],
    merge: "Unir con otra",
    mergeHint: "Para una persona con dos nombres",
    mergeHow: (name) =>
      `Elige el nombre que se queda. Recibe las partidas y el progreso de ${name}. Se puede deshacer.`,
    separate: (name) => `Deshacer la unión con ${name}`,
    wasMerged: "Vuelven a ser dos personas, cada una con sus partidas.",
    hide: { label: "Ocultar", hint: "No aparece en «¿Quién juega?». Sus partidas y marcadores se conservan." },
  },

  forget: {
    title: "Olvidar a esta persona",
    removes: (name) => `El nombre, las ayudas, los acuerdos y el progreso de ${name} se borrarán de este dispositivo.`,
    gamesStay: (count) =>
      `En el estante ${form(count, "queda su partida", `quedan sus ${count} partidas`)}, como de un visitante.`,
    instead: "Solo una copia anterior puede recuperarla. Para quitarla de la lista sin perder nada, ocúltala.",
    confirm: "Olvidarla",
    keep: "Conservarla",
  },

  agreement: {
    houseRules: "Reglas de la casa, una a una",
    manners: "Deshacer y consejos",
    done: "Listo",
    takebacks: {
      question: "Deshacer jugadas",
      choices: {
        free: { label: "Libremente", hint: "Cualquiera puede deshacer una jugada." },
        ask: { label: "De acuerdo", hint: "Antes se pregunta a la otra persona." },
        none: { label: "Nunca", hint: "La ficha puesta se queda." },
      },
    },
    keen: {
      title: "Para jugadores de club",
      resigning: { label: "Permitir el abandono", hint: "Se abandona en Más, Esta partida. Gana el otro bando." },
      even_opening: {
        label: "Empezar con una apertura igualada al azar",
        hint: "Se juegan solas ocho jugadas que no dan ventaja a nadie.",
      },
    },
    headStart: { question: "Esquinas de ventaja para", nobody: "Nadie", howMany: "Cuántas esquinas" },
    stopTime: {
      label: "Acordar una hora para parar",
      hint: "No se muestra ningún reloj. Al llegar la hora aparece un aviso discreto.",
      at: "Parar a las",
      incomplete: "Completa la hora, o no habrá ninguna.",
      agreed: (time) => `Hora de parar: ${time}`,
    },
  },

  advice: {
    question: "Quién puede pedir consejo",
    anyone: "Cualquiera",
    nobody: "Nadie",
    only: (name) => `Solo ${name}`,
    asked: (dark, darkCount, light, lightCount) => `Consejos pedidos: ${dark} ${darkCount}, ${light} ${lightCount}.`,
  },

  agreed: {
    title: "Nuestro acuerdo",
    ownRules: "Nuestra propia mezcla",
    headStart: "Ventaja",
    corners: (player, count) => `${player} empieza con ${form(count, "una esquina", corners(count))}.`,
    stopTime: "Hora de parar",
    noStopTime: "Ninguna",
    holds: "Vale para toda la partida. Se puede cambiar al empezar la siguiente.",
    secondTry: "Es un segundo intento, así que no cuenta en el marcador.",
    level: (level, name) => `Nivel ${level.toLocaleString("es")}, ${name}`,
  },

  help: {
    title: "Ayudas para cada persona",
    for: (name) => `Ayudas para ${name}`,
    marks: { label: "Marcar mis jugadas posibles", hint: "Un punto indica dónde puedo jugar." },
    preview: {
      label: "Muéstramelo antes",
      hint: "Un toque muestra las líneas y otro juega. Va bien si tiembla el pulso.",
    },
    flip_myself: { label: "Las volteo yo", hint: "Toco cada ficha para voltearla, y se me avisa si olvido una línea." },
  },
};
