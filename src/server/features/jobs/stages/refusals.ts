import type { RefusalTexts } from '../../../platform/refusal-texts.ts';

export const stageRefusals = {
  refusals: {
    'stage.notDelivered': {
      ar: 'المرحلة دي مش مستنية ردك. استنى لما الصنايعي يسلّمها.',
      en: 'This stage is not waiting for your answer. Wait for the worker to deliver it.',
    },
    'stage.delivered': {
      ar: 'اتسلّمت خلاص، ومستنية رد العميل.',
      en: "That has been delivered, and waits for the customer's answer.",
    },
    'stage.answered': { ar: 'المرحلة دي اتستلمت خلاص.', en: 'This stage has already been accepted.' },
    'project.underWay': {
      ar: 'في شغل اتعمل في المشروع ده. اطلب وقفه من الطرف التاني، أو بلّغنا.',
      en: 'Work has been done on this project. Ask the other side to stop it, or report a problem.',
    },
    'project.begun': {
      ar: 'الشغل بدأ، فميعاد البداية ما يتغيّرش. الأيام الزيادة بتتطلب كإضافة.',
      en: 'The work has begun, so its start cannot move. More days are asked for as an extra.',
    },
  },

  fieldLabels: {
    stages: { ar: 'المراحل', en: 'Stages' },
    acceptedStageIds: { ar: 'المراحل المستلمة', en: 'Accepted stages' },
  },
} satisfies RefusalTexts;
